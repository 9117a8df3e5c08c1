// Listing only the checks, or only the answers to a check. A search for mate needs little else, and
// they are a tenth of all moves. The functions append to a vector, which a search uses as a stack.
#pragma once

#include <vector>

#include "rules/board.hpp"

namespace xiangqi {

/// Adds every pseudo-legal move of the side that gives check, along with a few that do not. The
/// opponent must not be in check already.
void add_possible_checks(const Board& board, Side side, std::vector<Move>& moves);

/// Adds every pseudo-legal move that gets the side out of check, along with a few that do not. The
/// side must be in check.
void add_possible_evasions(const Board& board, Side side, std::vector<Move>& moves);

/// Adds all the side's pseudo-legal moves.
void add_possible_moves(const Board& board, Side side, std::vector<Move>& moves);

}  // namespace xiangqi
