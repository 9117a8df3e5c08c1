// Analysing games with an external UCI or UCCI engine. The public API is xiangqi/analysis.hpp. From
// the lowest layer to the highest, the parts are:
//   channel        runs the engine's process and exchanges lines with it;
//   protocol       formats commands and parses the engine's answers;
//   session        performs the handshake, sets options and runs searches;
//   evaluator      finds and restarts the engine, and normalises scores with scale and short_mate;
//   game_analysis  (this file) decides which positions to evaluate, and judges each move;
//   annotation     writes the judgements into the game, and errors.cpp reports them;
//   analysis.cpp   implements `Engine`, and pool.cpp implements `EnginePool`.
//
// A game is analysed in passes. The first pass evaluates every position. Later passes search more
// deeply before and after each move that seems to be an error, and then after the engine's better
// move, until no such position is left.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/evaluator.hpp"

namespace xiangqi {

/// The analysis of one game. Each pass consists of tasks, and each task begins by resetting the
/// engine's search state. So several engines can share a game, and the result does not depend on
/// how many engines there are.
class GameAnalysis {
 public:
  /// Plans the first pass. The moves must be legal.
  GameAnalysis(const Position& start, std::vector<Move> moves, const RefereeSettings& referee);

  /// Whether the game has the start and the main line that are analysed.
  [[nodiscard]] bool matches(const Game& game) const {
    return game.bad_moves.empty() && main_line(game) == moves_ &&
           (moves_.empty() || game.start == positions_.front().position.setup());
  }
  /// The number of tasks in the current pass. It is 0 once the analysis is complete.
  [[nodiscard]] std::size_t tasks() const { return tasks_.size(); }
  /// Runs one task, and returns how many positions it evaluated. Different tasks may run
  /// concurrently.
  std::size_t run(std::size_t task, Evaluator& evaluator);
  /// Plans the next pass. Call it when all the tasks of the current pass have run.
  void finish_pass();

  /// The judgement of each move, with `JudgedMove::node` not yet set. The first pass must be
  /// finished.
  [[nodiscard]] std::vector<JudgedMove> judged() const;

 private:
  /// Whether a move wins or loses the game for its player under the rules on repetition.
  enum class Repetition : std::uint8_t { kNoRuling, kWins, kLoses };
  /// The start position or the position after a move, with what the analysis knows about it.
  struct AnalysedPosition {
    Position position;
    /// What the rules on repetition say about the move that was played from this position.
    Repetition next_move = Repetition::kNoRuling;
    /// The most thorough search that the position has had, or that is planned in the current pass.
    std::optional<Thoroughness> thoroughness{};
    /// True once `try_best_move` has been planned for this position.
    bool best_move_is_tried = false;
    Evaluation value{};
    /// The evaluation with the played move excluded. It is set only if that move loses by
    /// repetition.
    std::optional<Evaluation> without_next_move{};
  };
  /// A range of consecutive positions for one engine to evaluate.
  struct Task {
    std::size_t first;
    std::size_t count;
    /// True if the task runs `try_best_move` on the position `first`, instead of evaluating the
    /// range.
    bool tries_best_move = false;
  };

  /// Judges the move at index `ply`, counted from 0, by the evaluations so far.
  [[nodiscard]] JudgedMove judge(std::size_t ply) const;
  /// Adds a position to the tasks of the current pass, unless it has had such a search already.
  void plan(std::size_t ply, Thoroughness thoroughness);
  static void try_best_move(AnalysedPosition& analysed, Evaluator& evaluator);

  std::vector<Move> moves_;
  std::vector<AnalysedPosition> positions_;
  std::vector<Task> tasks_;
};

}  // namespace xiangqi
