// Repetitions by the rules of the Chinese Xiangqi Association: a side may not attack on
// every move, whether by checks, threats of mate, chases or a mixture.
#pragma once

#include <memory>

#include "referee/cxa/inquiry.hpp"
#include "referee/repetition_rules.hpp"

namespace xiangqi {

[[nodiscard]] std::unique_ptr<RepetitionRules> cxa_rules(cxa::Edition edition);

}  // namespace xiangqi
