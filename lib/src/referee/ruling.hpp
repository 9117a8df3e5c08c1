// Verdicts and their explanations: the endings on which all rule sets agree, and the interface
// through which each rule set decides a repetition.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "messages/sentence.hpp"
#include "referee/repetition_rules.hpp"
#include "rules/board.hpp"

namespace xiangqi {

/// An explanation looks only at about this many of the latest plies to name the offending pieces,
/// so that a very long stretch takes no longer to explain.
inline constexpr std::size_t kPliesExamined = 24;

/// The verdict if the side to move has no legal move: checkmate or stalemate. Both lose in xiangqi.
[[nodiscard]] std::optional<Verdict> forced_ending(const Position& position);
/// Counts the chariots, horses and soldiers of both sides. While there is one, no position is dead.
[[nodiscard]] int count_mating_pieces(const Position& position);
/// Whether neither side has the pieces to win.
[[nodiscard]] bool is_dead(const Position& position);

/// Adds the explanation to a verdict. `moves` are all the moves that led to `position`. `rules` may
/// be null unless the verdict is on a repetition.
[[nodiscard]] Ruling make_ruling(const Verdict& verdict, const Position& position,
                                 std::span<const Move> moves, const RepetitionRules* rules);

[[nodiscard]] inline RuleSet rule_set_of(const RepetitionRules* rules) {
  return rules != nullptr ? rules->rule_set() : RuleSet::kNone;
}

/// A note in brackets for the end of a sentence, such as " (WXF rules)". It names the rules that
/// the ruling follows, and any doubt about it. It is empty under `RuleSet::kNone`.
[[nodiscard]] Message basis_of(const Ruling& ruling);
/// The ruling's explanation, followed by `rules_citation`.
[[nodiscard]] Message grounds_and_basis(const Ruling& ruling);

/// Describes the pieces on the points without their colour, for a sentence that has named the side.
[[nodiscard]] List<PlacedPiece> pieces_of_one_side(const Board& board,
                                                   const std::vector<Point>& points);

}  // namespace xiangqi
