// The rule that an illegal move breaks.
#pragma once

#include "messages/sentence.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {

/// What `describe` says.
[[nodiscard]] Message explain(const Position& position, const Refusal& refusal);

}  // namespace xiangqi
