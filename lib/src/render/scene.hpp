// The words for a ruling in a list of moves. `Scene` and its caption are public, in
// xiangqi/drawing.hpp, and are made in scene.cpp.
#pragma once

#include "xiangqi/drawing.hpp"

namespace xiangqi {

/// The sentence in a list of moves for a ruling after which play went on.
[[nodiscard]] Message ruling_line(const Ruling& ruling);
/// The sentence in a list of moves for the ruling that ends a game.
[[nodiscard]] Message ending_line(const Ruling& ruling);

}  // namespace xiangqi
