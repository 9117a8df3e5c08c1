// Why the WXF rules decide a repetition as they do. Only a ruling that is listed pays for this.
#pragma once

#include <span>
#include <vector>

#include "referee/repetition_rules.hpp"

namespace xiangqi {

// These implement `RepetitionRules::grounds` and `RepetitionRules::explain_moves`. They are
// separate from the grading, so that only a ruling that is shown pays for its explanation.
[[nodiscard]] Message explain_wxf_verdict(const Verdict& verdict, const Position& position,
                                          std::span<const Move> moves);
[[nodiscard]] std::vector<Message> explain_wxf_moves(const Position& position,
                                                     std::span<const Move> moves);

}  // namespace xiangqi
