// A game in few bytes, for a run that holds all its games back.
#pragma once

#include <string>

#include "collection/bytes.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// Packs what a writer needs of a game in which every linked move is legal. That leaves out its
/// file, format, diagnostics, rulings and last position, and the words of its ending.
void pack_game(std::string& bytes, const Game& game);
[[nodiscard]] Game unpack_game(PackedValues& values);

}  // namespace xiangqi
