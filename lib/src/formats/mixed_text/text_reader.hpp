// Reading text in which formats may follow each other, such as PGN, then a DhtmlXQ board, then
// JSON. text_splitter.hpp cuts a file into chunks between games. This file reads a chunk: it
// chooses a `TextSyntax` at the start of each game, and calls that syntax's reader.
// other_documents.hpp handles the web pages, JSON and XML that are in none of our formats.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text_scan.hpp"

namespace xiangqi {

/// Reads every game in a chunk of text into the sink.
void read_text(const Chunk& chunk, RecordSink& sink);
/// Reads the one game in a chunk that `loose_text::join_fen_and_moves` has made.
void read_given_game(const Chunk& chunk, RecordSink& sink);

/// Whether reading is inside a list of records that must be closed, such as a JSON array.
inline bool needs_closing(const TextState& state) {
  return state.last != nullptr && state.last->needs_closing;
}

/// Whether the first thing in these bytes of text, after any heading, is a game. They may be in any
/// encoding.
[[nodiscard]] bool text_opens_with_game(std::string_view bytes);

/// Finds where to cut text that may stop in the middle of a game, by reading it. Returns the start
/// of the last game, or 0 if there is no place to cut, and sets `state` to the state there. If
/// `eager` is set and the last game is complete, it returns the end of the text.
[[nodiscard]] std::size_t find_cut_by_reading(std::string_view text, TextState& state, bool eager);

}  // namespace xiangqi
