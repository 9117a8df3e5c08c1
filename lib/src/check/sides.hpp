// Checking a game's moves against what its characters say of their sides.
#pragma once

#include "game/record.hpp"

namespace xiangqi {

/// Warns if the main line's numerals, or else its names of pieces, change sides part way. A Chinese
/// move names no colour, so after a lost move the rest can still be legal for the wrong sides.
void check_sides(Record& record);

}  // namespace xiangqi
