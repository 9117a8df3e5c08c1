// The comments that this library writes into games, which mean nothing to a pupil.
#pragma once

#include "xiangqi/game.hpp"

namespace xiangqi {

/// The game without what `solve`, `analyse` and `repair` have said in its comments, in any
/// language. Every move stays, and so does every line that a person wrote.
[[nodiscard]] Game without_own_notes(Game game);

/// The game with the solver's line as its main line, if the solver found that the recorded line is
/// not the shortest mate. The tag MateIn speaks of that line.
[[nodiscard]] Game with_shortest_mate_first(const Game& game);

}  // namespace xiangqi
