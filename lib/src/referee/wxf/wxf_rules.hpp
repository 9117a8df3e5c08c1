// Repetitions by the rules of the World Xiangqi Federation: the side that offends more loses, and
// perpetual check is worse than perpetual chase.
#pragma once

#include <memory>

#include "referee/repetition_rules.hpp"

namespace xiangqi {

[[nodiscard]] std::unique_ptr<RepetitionRules> wxf_rules();

}  // namespace xiangqi
