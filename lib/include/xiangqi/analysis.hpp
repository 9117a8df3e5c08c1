// Asking an engine about positions and games. It is in xiangqi::xiangqi, and not in xiangqi::core.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

enum class EngineProtocol : std::uint8_t { kUci, kUcci };
enum class SearchLimit : std::uint8_t { kDepth, kNodes, kMilliseconds };

struct EngineOptions {
  /// A path, or a name on the PATH. It is never given to a shell. If it is empty, a known engine is
  /// looked for beside the running program and on the PATH.
  std::string program{};
  std::optional<EngineProtocol> protocol{};  ///< Nothing to find it out.
  SearchLimit limit = SearchLimit::kDepth;   ///< What `amount` counts.
  /// For the first search of each position; at least 1. Nothing for a number of nodes that suits
  /// every engine.
  std::optional<int> amount{};
  std::vector<std::pair<std::string, std::string>> settings{};  ///< Its own options, and values.
  /// How long it may show no progress before it counts as hung.
  std::chrono::milliseconds patience = std::chrono::seconds(15);
};

/// What a position is worth, from Red's side. With any engine, a chariot is worth about 900.
struct Evaluation {
  int centipawns = 0;  ///< 10,000 or -10,000 with a mate, and otherwise between those.
  /// The winner's moves until mate, negative if Black wins; 0 if the side to move has lost already.
  std::optional<int> mate{};
  std::vector<Move> line{};  ///< The best play, all legal. Empty only if the game is over.
  /// The engine scored only a repetition, so this counts the pieces, and no move is judged by it.
  bool is_estimate = false;
};

enum class Judgement : std::uint8_t { kNone, kInaccuracy, kMistake, kBlunder };
/// The name that scripts see, such as "blunder".
[[nodiscard]] std::string_view name(Judgement judgement);

/// A move of the main line.
struct JudgedMove {
  NodeId node = kRoot;
  Evaluation before{};
  Evaluation after{};
  double loss = 0;  ///< In the mover's winning chances, from 0 to 100; 0 for the engine's own move.
  Judgement judgement = Judgement::kNone;
  /// The referee rules against the move. `before` is then the value of the best other move.
  bool loses_by_repetition = false;
};

/// The engine cannot be started, plays no xiangqi, or failed again after a restart.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A running UCI or UCCI engine, for one thread at a time. It can still be used after an
/// `EngineError`; one that was moved from throws `std::logic_error`.
class Engine {
 public:
  /// Starts it. Throws `EngineError`, or `std::invalid_argument` for options that make no sense.
  explicit Engine(const EngineOptions& options);
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  /// What it calls itself, or else its program.
  [[nodiscard]] std::string name() const;
  /// The names in `settings` that it does not list, and so has probably ignored.
  [[nodiscard]] std::vector<std::string> unknown_settings() const;

  /// The board after the moves, whatever they repeat. Throws `EngineError`, or
  /// `std::invalid_argument` for an illegal move.
  [[nodiscard]] Evaluation evaluate(const Position& start, const std::vector<Move>& moves = {});
  /// Annotates the main line as `xiangqi analyse` does, and returns each of its moves. Throws
  /// `EngineError`, or `std::invalid_argument` for a game that is malformed or has a bad start or
  /// move; the game is then unchanged.
  std::vector<JudgedMove> analyse(Game& game, Language language = Language::kEnglish,
                                  const RefereeSettings& referee = {});

 private:
  struct State;
  [[nodiscard]] State& state() const;
  std::unique_ptr<State> state_;
};

}  // namespace xiangqi
