// Going from game to game through text, in which formats may follow each other.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text_scan.hpp"

namespace xiangqi {

void read_text(const Chunk& chunk, RecordSink& sink);
/// For a chunk that `loose_text::join_given` has made.
void read_given_game(const Chunk& chunk, RecordSink& sink);

/// Whether a list of records is open, such as a JSON array.
inline bool needs_closing(const TextState& state) {
  return state.last != nullptr && state.last->needs_closing;
}

/// Whether bytes of text, in any encoding, lead to a game.
[[nodiscard]] bool text_opens_with_game(std::string_view bytes);

/// Reads text that may stop in the middle of a game, and returns the start of that game, setting
/// the state there; 0 if there is none. If `eager`, a last game that has ended counts as whole.
[[nodiscard]] std::size_t last_cut(std::string_view text, TextState& state, bool eager);

}  // namespace xiangqi
