// Which of several legal repairs a player most likely played.
#pragma once

#include <vector>

#include "repair/repair.hpp"

namespace xiangqi {

/// Sorts replacements, which come nearest to the failure first, by how sensible the mended game
/// looks.
void rank_by_plausibility(std::vector<Repair>& repairs, const Position& start, Patterns patterns,
                          Reading reading);

}  // namespace xiangqi
