// Repetitions under the rules of the World Xiangqi Federation (WXF). Each side is graded on all its
// moves in the repeated stretch: "check" if every move gives check, "chase" if every move chases
// the same piece, and otherwise "idle". Check is worse than chase, and chase is worse than idle.
// The side with the worse grade loses, and equal grades draw.
//
// chase.hpp decides whether one move chases, wxf_rules.cpp grades a stretch, and explanation.cpp
// words the result.
#pragma once

#include <memory>

#include "referee/repetition_rules.hpp"

namespace xiangqi {

[[nodiscard]] std::unique_ptr<RepetitionRules> wxf_rules();

}  // namespace xiangqi
