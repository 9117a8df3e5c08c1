// Judging the moves of one game. A first pass evaluates every position, and a second looks more
// deeply at each move that seems to be an error.
#pragma once

#include <cstddef>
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

  /// How many the present pass has; 0 once the analysis is complete.
  [[nodiscard]] std::size_t tasks() const;
  /// Different tasks may run at the same time. Returns how many positions it evaluated.
  std::size_t run(std::size_t task, Evaluator& evaluator);
  /// For when all its tasks have run.
  void finish_pass();

  /// One for each move, without its node.
  [[nodiscard]] const std::vector<JudgedMove>& judged() const { return judged_; }

 private:
  void review(std::size_t ply, Evaluator& evaluator);
  void judge(std::size_t ply);

  std::vector<Move> moves_;
  std::vector<Position> positions_;  // The start, and the one after each move.
  std::vector<Evaluation> first_pass_;
  std::vector<bool> loses_by_repetition_;
  std::vector<JudgedMove> judged_;
  std::optional<std::vector<std::size_t>> to_review_;  // Set once the first pass is over.
};

}  // namespace xiangqi
