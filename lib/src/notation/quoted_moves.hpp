// The moves that a comment quotes, as in "如改走马八进七，则卒３进１".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "xiangqi/notation.hpp"

namespace xiangqi {

/// The text with each quoted move reflected left to right, in the spelling that it had. No position
/// is needed. `notation` is the game's own, which tells WXF from Vietnamese where nothing else
/// does. SAN counts only in a game written in it, as too many words look like it.
[[nodiscard]] std::string with_mirrored_moves(std::string_view text,
                                              std::optional<Notation> notation);

}  // namespace xiangqi
