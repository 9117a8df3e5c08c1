// Saving the sound part of a broken game.
#pragma once

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Cuts every line before its first bad move, and quotes the cut moves in a comment. A game whose
/// main line is cut, or may be incomplete, loses its result. Returns whether the game now lacks
/// anything, which is not so if its only error is a warning that the user denied.
bool cut_bad_lines(Game& game, Language language);

}  // namespace xiangqi
