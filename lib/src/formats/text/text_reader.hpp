// Going from game to game through text, in which formats may follow each other.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/reader.hpp"

namespace xiangqi {

void read_text(const Chunk& chunk, RecordSink& sink);

/// Whether the first bytes of a file, in any encoding, are text that leads to a game.
[[nodiscard]] bool opens_with_game(std::string_view bytes);

/// Reads text that may stop in the middle of a game, and returns the start of that game, setting
/// the state there; 0 if there is none. If `eager`, a last game that has ended counts as whole.
[[nodiscard]] std::size_t last_cut(std::string_view text, TextState& state, bool eager);

/// For a file that need not hold a game: whether a checked record is plainly one. Prose, tables
/// and source code can hold a word like "a1", a FEN, or a line like [remote "origin"].
[[nodiscard]] bool is_convincing(const Record& record);

}  // namespace xiangqi
