// Asking an engine about positions and games. It is in xiangqi::xiangqi, and not in xiangqi::core.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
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
  /// The engine's path, or its name on the PATH. The text is never given to a shell. If it is
  /// empty, a known engine is looked for beside the running program and on the PATH.
  std::string program{};
  std::optional<EngineProtocol> protocol{};  ///< Leave this empty to detect the protocol.
  SearchLimit limit = SearchLimit::kDepth;   ///< What `amount` counts.
  /// The depth, nodes or milliseconds for the first search of each position; at least 1. Leave it
  /// empty for a number of nodes that suits every engine.
  std::optional<int> amount{};
  /// The engine's own options, as names and values.
  std::vector<std::pair<std::string, std::string>> settings{};
  /// How long the engine may show no progress before it counts as hung.
  std::chrono::milliseconds patience = std::chrono::seconds(15);
};

/// What a position is worth, from Red's side. With any engine, a chariot is worth about 900.
struct Evaluation {
  /// 10,000 or -10,000 if there is a mate, and otherwise between those limits.
  int centipawns = 0;
  /// The number of the winner's moves until mate, negative if Black wins. It is 0 if the side to
  /// move has lost already.
  std::optional<int> mate{};
  std::vector<Move> line{};  ///< The best play, all legal. Empty only if the game is over.
  /// The engine scored only a repetition, so `centipawns` is just a count of material. No move is
  /// judged by such an estimate.
  bool is_estimate = false;
};

/// "0.35" for 35 centipawns, or "#-3" if Black mates in three.
[[nodiscard]] std::string format_evaluation(const Evaluation& evaluation);

enum class Judgement : std::uint8_t { kNone, kInaccuracy, kMistake, kBlunder };
/// The name that scripts see, such as "blunder".
[[nodiscard]] std::string_view name(Judgement judgement);

/// A move of the main line.
struct JudgedMove {
  NodeId node = kRoot;
  Evaluation before{};
  Evaluation after{};
  /// How much the move lowers the mover's winning chances, from 0 to 100. It is 0 for the move that
  /// the engine prefers.
  double loss = 0;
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
/// `EngineError`. Using an `Engine` that was moved from throws `std::logic_error`.
class Engine {
 public:
  /// Starts the engine. Throws `EngineError`, or `std::invalid_argument` for options that make no
  /// sense.
  explicit Engine(const EngineOptions& options);
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  /// The name that the engine reports, or else the name of its program.
  [[nodiscard]] std::string name() const;
  /// The names in `EngineOptions::settings` that the engine does not list among its options, and so
  /// has probably ignored.
  [[nodiscard]] std::vector<std::string> unknown_settings() const;

  /// Evaluates the position after the moves, without regard to any repetition among them. Throws
  /// `EngineError`, or `std::invalid_argument` for an illegal move.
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

/// Several copies of one engine, each on its own thread, that work through a queue of games. The
/// result does not depend on how many copies there are. One thread at a time may use the pool.
class EnginePool {
 public:
  /// What starting the first copy showed.
  struct Startup {
    std::string name;     ///< What the engine calls itself.
    std::string program;  ///< The program as it was given, or as it was found.
    std::string path;     ///< The file that is run.
    std::vector<std::string> unknown_settings;  ///< As `Engine::unknown_settings`.
    /// Why an engine that the search for engines found first is not used; empty if there was no
    /// such engine.
    Message passed_over;
  };
  struct Counts {
    std::uint64_t positions = 0;  ///< Positions evaluated.
    std::uint64_t restarts = 0;   ///< Times that an engine failed and was started again.
    std::uint64_t cut_short = 0;  ///< Searches that were stopped, as they showed no progress.
  };

  /// Starts one copy, and throws as `Engine` does. The others start when there is work for them.
  EnginePool(const EngineOptions& options, int engines);
  EnginePool(const EnginePool&) = delete;
  EnginePool& operator=(const EnginePool&) = delete;
  /// Ends the engines without waiting for their searches.
  ~EnginePool();

  [[nodiscard]] const Startup& startup() const;
  /// How many copies may run.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Counts counts() const;

  /// Puts the game's main line at the end of the queue.
  void submit(const Game& game, const RefereeSettings& referee = {});
  /// Whether the oldest game in the queue is done, after waiting this long at most.
  [[nodiscard]] bool wait_for_oldest(std::chrono::milliseconds wait);
  /// Takes the oldest game off the queue once it is done, and annotates `game`, which must be that
  /// game. Throws `EngineError` if the engine failed on it; the pool goes on with the next.
  std::vector<JudgedMove> annotate_oldest(Game& game, Notation notation,
                                          Language language = Language::kEnglish);

 private:
  class Queue;
  std::unique_ptr<Queue> queue_;
};

/// The most plies of a better line that are written into a game or a problem.
inline constexpr std::size_t kLongestBetterLine = 8;

/// Each error of an analysed game as a problem: a game that starts before the error, with the
/// engine's line as its main line and the error as a variation.
[[nodiscard]] std::vector<Game> errors_as_problems(const Game& game,
                                                   const std::vector<JudgedMove>& moves,
                                                   Notation notation);

/// Adds up each player's errors over many analysed games.
class ErrorTally {
 public:
  struct Player {
    std::uint64_t moves = 0;
    std::array<std::uint64_t, 4> judged{};  ///< The number of moves with each `Judgement`.
    double loss = 0;                        ///< The sum over all the moves.
  };
  /// A player's name and a side. The side tells apart players without a name, and is always Red for
  /// a player with a name.
  using PlayerKey = std::pair<std::string, Side>;
  /// One inaccuracy, mistake or blunder.
  struct Error {
    Message game;      ///< Such as "a.pgn, game 2".
    Message turn;      ///< Such as "move 9 (Red)".
    std::string move;  ///< The player, the move and its glyph, such as "Wang R2+6??".
    std::string best;
    JudgedMove judged;
  };

  /// Counts a game's moves, and returns a line of `analyse --report` for each error.
  std::string add(const Game& game, const std::vector<JudgedMove>& moves, Notation notation);
  [[nodiscard]] const std::map<PlayerKey, Player>& players() const { return players_; }
  /// The five errors that lost most, the worst first.
  [[nodiscard]] const std::vector<Error>& worst() const { return worst_; }
  /// The last lines of `analyse --report`, one for each player.
  [[nodiscard]] std::string players_json() const;

 private:
  std::map<PlayerKey, Player> players_;
  std::vector<Error> worst_;
};

}  // namespace xiangqi
