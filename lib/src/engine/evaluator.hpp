// Evaluations on our scale from any engine, which is started again whenever it fails.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/session.hpp"

namespace xiangqi {

/// A move that seems to be an error gets a second, deeper look.
enum class Look : std::uint8_t { kFirst, kSecond };

/// The engine is given a board and no history, so no score rests on a repetition that has begun.
/// Its functions throw `EngineFailure` if a restart did not help, and may be called again.
class Evaluator {
 public:
  /// Finds the program and starts it, which shows its protocol, the folder that it needs, and its
  /// scale. Throws `std::invalid_argument` for bad options. `dismissed` may be null.
  Evaluator(const EngineOptions& options, const std::atomic<bool>* dismissed);
  /// One more of the same engine, which starts when it is first asked.
  explicit Evaluator(EngineLaunch launch) : launch_(std::move(launch)) {}
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  ~Evaluator();

  // What the first start has found.
  [[nodiscard]] const EngineLaunch& launch() const { return launch_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::vector<std::string>& unknown_settings() const { return unknown_; }
  /// Why the first known engine that was found is not the one in use; or else empty.
  [[nodiscard]] const Message& passed_over() const { return passed_over_; }

  /// Makes the next evaluation independent of the earlier ones.
  void forget() { must_forget_ = true; }
  /// The engine is asked not to begin with `barred`, but may not heed that.
  [[nodiscard]] Evaluation evaluate(const Position& position, Look look,
                                    std::optional<Move> barred = {});

  struct Mishaps {
    std::uint64_t restarts = 0;
    std::uint64_t cut_short = 0;
  };
  /// Those since the last call.
  [[nodiscard]] Mishaps take_mishaps() { return std::exchange(mishaps_, {}); }

 private:
  /// The outcome of one search. Scores are for the side to move.
  struct Answer {
    std::optional<Score> score{};
    std::optional<Score> ordinary_score{};
    std::vector<Move> line{};  ///< Legal, and empty only if there is no move.
    bool stopped_early = false;
  };

  template <class Work>
  auto with_restart(Work work);
  void start();
  void calibrate();
  [[nodiscard]] EngineSession& session();
  [[nodiscard]] Answer search(const Position& position, const Effort& effort,
                              std::optional<Move> barred = {});
  [[nodiscard]] Evaluation ask(const Position& start, const Effort& effort,
                               std::optional<Move> barred);
  [[nodiscard]] std::optional<int> confirm_mate(Position position, Side winner, int claimed,
                                                std::vector<Move> line);

  EngineLaunch launch_;
  std::optional<EngineSession> session_;
  bool must_forget_ = true;
  std::string name_;
  std::vector<std::string> unknown_;
  Message passed_over_;
  Mishaps mishaps_;
};

}  // namespace xiangqi
