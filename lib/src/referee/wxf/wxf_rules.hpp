// Repetitions under the rules of the World Xiangqi Federation (WXF). Each side is graded on all its
// moves in the repeated stretch: "check" if every move gives check, "chase" if every move chases
// the same piece, and otherwise "idle". Check is worse than chase, and chase is worse than idle.
// The side with the worse grade loses, and equal grades draw.
//
// chase.hpp decides whether one move chases, wxf_rules.cpp grades a stretch, and explanation.cpp
// words the result.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "referee/ruling.hpp"

namespace xiangqi {

/// Makes the judge of repetitions for the WXF rules.
[[nodiscard]] std::unique_ptr<RepetitionRules> wxf_rules();

// These implement `RepetitionRules::explain_repeated_stretch` and `RepetitionRules::explain_moves`.
// They are separate from the grading, so that only a ruling that is shown pays for its explanation.
[[nodiscard]] Message explain_wxf_verdict(const Verdict& verdict, const Position& position,
                                          std::span<const Move> moves);
[[nodiscard]] std::vector<Message> explain_wxf_moves(const Position& position,
                                                     std::span<const Move> moves);

}  // namespace xiangqi
