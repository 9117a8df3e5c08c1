#include "referee/repetition_rules.hpp"

#include <stdexcept>

#include "referee/cxa/cxa_rules.hpp"
#include "referee/wxf/wxf_rules.hpp"

namespace xiangqi {

std::unique_ptr<RepetitionRules> repetition_rules(RuleSet rules) {
  switch (rules) {
    case RuleSet::kWxf: return wxf_rules();
    case RuleSet::kCxa: return cxa_rules(cxa::Edition::k2011);
    case RuleSet::kCxa2020: return cxa_rules(cxa::Edition::k2020);
    case RuleSet::kNone: return nullptr;
  }
  throw std::invalid_argument("there is no such rule set");
}

}  // namespace xiangqi
