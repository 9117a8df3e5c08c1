// Which of several legal repairs a player most likely played.
#pragma once

#include <cstddef>
#include <vector>

#include "notation/trial.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

struct Mend {
  Suggestion suggestion;
  std::size_t index = 0;  ///< Of the move that it replaces, within the line.
};

/// Sorts mends, which come nearest to the failure first, by how sensible the mended game looks.
void rank_by_plausibility(std::vector<Mend>& mends, const Position& start, Patterns patterns,
                          Reading reading);

}  // namespace xiangqi
