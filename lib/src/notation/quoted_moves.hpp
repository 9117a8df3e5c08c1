// Mirroring the moves that a comment quotes, as in "如改走马八进七，则卒３进１".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "xiangqi/notation.hpp"

namespace xiangqi {

/// Returns the text with each quoted move reflected left to right, keeping the move's spelling. No
/// position is needed. `notation` is the game's notation, which decides between WXF and Vietnamese
/// where nothing else does. SAN is recognised only in a game that is written in SAN, because too
/// many ordinary words look like it.
[[nodiscard]] std::string with_mirrored_moves(std::string_view text,
                                              std::optional<Notation> notation);

}  // namespace xiangqi
