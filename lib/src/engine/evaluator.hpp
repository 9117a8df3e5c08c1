// Evaluating positions with any engine on the common scale of scale.hpp. An engine that fails is
// restarted.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/session.hpp"

namespace xiangqi {

/// How long a position is searched. Every position gets a quick search, and the positions around an
/// apparent error then get a deep search.
enum class Thoroughness : std::uint8_t { kQuick, kDeep };

/// Evaluates positions with one engine. The engine is given each position without the earlier
/// moves, so no score depends on a repetition that has already begun. The functions throw
/// `EngineFailure` if a restart did not help, and may be called again afterwards.
class Evaluator {
 public:
  /// Finds and starts the engine, and detects its protocol, the working directory that it needs,
  /// and the scale of its scores. Throws `std::invalid_argument` for bad options. `cancelled` may
  /// be null.
  Evaluator(const EngineOptions& options, const std::atomic<bool>* cancelled);
  /// Makes another instance of an engine whose `launch()` is known. The process starts on first
  /// use.
  explicit Evaluator(EngineLaunch launch) : launch_(std::move(launch)) {}
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  ~Evaluator();

  // These four functions return what was detected when the engine was first started.
  [[nodiscard]] const EngineLaunch& launch() const { return launch_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::vector<std::string>& unknown_settings() const { return unknown_; }
  /// Why the first known engine that was found could not be used. It is empty if that engine is in
  /// use.
  [[nodiscard]] const Message& passed_over() const { return passed_over_; }

  /// Makes the next evaluation independent of the earlier ones.
  void reset_search_state() { must_reset_ = true; }
  /// Evaluates a position from Red's side. The engine is asked not to play `excluded` as its first
  /// move, but some engines ignore that.
  [[nodiscard]] Evaluation evaluate(const Position& position, Thoroughness thoroughness,
                                    std::optional<Move> excluded = {});

  /// How often the engine was restarted, and how many searches were stopped for lack of progress.
  struct IncidentCounts {
    std::uint64_t restarts = 0;
    std::uint64_t cut_short = 0;
  };
  /// Returns the counts since the previous call, and resets them.
  [[nodiscard]] IncidentCounts take_incidents() { return std::exchange(incidents_, {}); }

 private:
  /// The outcome of one search. Scores are for the side to move.
  struct Answer {
    std::optional<Score> score{};
    /// The last score of the search that was not decisive.
    std::optional<Score> ordinary_score{};
    /// The best line, all legal. It is empty only if there is no legal move.
    std::vector<Move> line{};
    /// True if the engine answered at depth 1 although it had time for more.
    bool stopped_early = false;
  };

  template <class Work>
  auto with_restart(Work work);
  /// Starts the engine, trying its own folder as the working directory if need be. Then notes its
  /// name and unknown settings, and calibrates it.
  void start();
  void calibrate();
  /// The running session. The engine is started and prepared first if there is none.
  [[nodiscard]] EngineSession& session();
  /// Runs one search, and throws `EngineFailure` if the engine's move is illegal. A position
  /// without legal moves or a dead draw is scored without the engine.
  [[nodiscard]] Answer search(const Position& position, const SearchEffort& effort,
                              std::optional<Move> excluded = {});
  /// Does the work of `evaluate`, without restarting an engine that fails.
  [[nodiscard]] Evaluation ask(const Position& start, const SearchEffort& effort,
                               std::optional<Move> excluded);
  [[nodiscard]] std::optional<int> confirm_mate(Position position, Side winner, int claimed,
                                                std::vector<Move> line);

  EngineLaunch launch_;
  std::optional<EngineSession> session_;
  /// True if the engine's search state must be reset before the next search.
  bool must_reset_ = true;
  std::string name_;
  /// The names of the user's settings that the engine did not declare as options.
  std::vector<std::string> unknown_;
  Message passed_over_;
  IncidentCounts incidents_;
};

}  // namespace xiangqi
