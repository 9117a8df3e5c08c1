#pragma once

#include <span>

#include "game/record.hpp"

namespace xiangqi {

[[nodiscard]] bool has_fault_in_play(std::span<const Finding> findings);
void report_doubts(Record& record);

}  // namespace xiangqi
