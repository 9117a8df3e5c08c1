// Judging the moves of one game. A first pass evaluates every position. Further passes look more
// deeply at the positions around each move that seems to be an error, and then at the position
// after the better move, until none is left.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/evaluator.hpp"

namespace xiangqi {

/// A pass is made of tasks, each of which starts with an engine that has forgotten all else. So
/// several engines can share a game, and the result does not depend on how many there are.
class GameAnalysis {
 public:
  /// The moves must be legal.
  GameAnalysis(const Position& start, std::vector<Move> moves, const RefereeSettings& referee);

  /// Whether the game has the start and the main line that are analysed.
  [[nodiscard]] bool is_of(const Game& game) const {
    return game.bad_moves.empty() && main_line(game) == moves_ &&
           (moves_.empty() || game.start == steps_.front().position.setup());
  }
  /// How many the present pass has; 0 once the analysis is complete.
  [[nodiscard]] std::size_t tasks() const { return tasks_.size(); }
  /// Different tasks may run at the same time. Returns how many positions it evaluated.
  std::size_t run(std::size_t task, Evaluator& evaluator);
  /// For when all its tasks have run.
  void finish_pass();

  /// Each move, without its node. The first pass must be over.
  [[nodiscard]] std::vector<JudgedMove> judged() const;

 private:
  /// What the referee makes of a move in a repetition.
  enum class Repetition : std::uint8_t { kNoRuling, kWins, kLoses };
  /// The start, or the position after a move.
  struct Step {
    Position position;
    Repetition next_move = Repetition::kNoRuling;
    std::optional<Look> look{};  ///< The deepest that it has had, or has in the present pass.
    bool best_move_is_tried = false;
    Evaluation value{};
    std::optional<Evaluation> without_next_move{};  ///< If that loses by repetition.
  };
  /// Steps in a row.
  struct Task {
    std::size_t first;
    std::size_t count;
    bool tries_best_move = false;
  };

  [[nodiscard]] JudgedMove judge(std::size_t ply) const;
  void plan(std::size_t step, Look look);
  static void try_best_move(Step& step, Evaluator& evaluator);

  std::vector<Move> moves_;
  std::vector<Step> steps_;
  std::vector<Task> tasks_;
};

}  // namespace xiangqi
