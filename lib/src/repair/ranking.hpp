// Ordering the explanations of an illegal move by how likely each is.
#pragma once

#include <vector>

#include "repair/explanations.hpp"

namespace xiangqi {

/// The explanations of one illegal move, in order of likelihood.
struct Ranking {
  Explanation likeliest;
  std::vector<Explanation> rivals{};  ///< The other explanations, likeliest first.
  /// True if there were too many explanations to score, so that `rivals` lacks the least promising.
  bool omits_rivals = false;
  /// True if undoing the likeliest slip determines every move. That is not so for a missing pair,
  /// or if a written move stays ambiguous.
  bool is_repairable = false;
  /// True if the likeliest slip is repairable, is far likelier than all its rivals together, and is
  /// confirmed by the later moves.
  bool is_sure = false;
};

/// Weighs each explanation by the prior of its slip, by the record's move numbers, and by how
/// likely players are to play the repaired game. Explanations that give the same game count as one.
/// `explanations` must not be empty. `played` holds the legal moves before the illegal move.
[[nodiscard]] Ranking rank_explanations(const WrittenLine& line, const std::vector<Move>& played,
                                        std::vector<Explanation> explanations,
                                        SearchBudget& budget);

}  // namespace xiangqi
