// Why a repetition is ruled as it is, and why an arbiter might rule otherwise.
#pragma once

#include "referee/cxa/labeller.hpp"
#include "referee/repetition_rules.hpp"

namespace xiangqi::cxa {

/// Explains why a repetition is ruled as it is, and why an arbiter might rule otherwise. `grader`
/// is the labeller that gave the verdict, whose results are reused.
[[nodiscard]] VerdictExplanation explain_verdict(const Verdict& verdict,
                                                 const StretchMoves& stretch,
                                                 const Labeller& grader);

}  // namespace xiangqi::cxa
