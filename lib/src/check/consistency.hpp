// Checks that follow the replay of a record. A game can be legal and still be misread, so the moves
// are compared with what else the record says: its move numbers, the sides that its characters
// imply, and the name of the game.
#pragma once

#include <span>

#include "game/record.hpp"

namespace xiangqi {

/// Whether any of the findings is an error in a move, or an impossible start position.
[[nodiscard]] bool has_fault_in_play(std::span<const Finding> findings);

/// Warns where the move numbers or the numerals contradict the moves, and where the game may be
/// truncated. If the record turns out to be jieqi or Western chess, then one error that says so
/// replaces all other findings.
void check_consistency(Record& record);

}  // namespace xiangqi
