// Taking one game of loose text, from its heading to its footer: a list of moves, a FEN, an
// engine's line, a page of a book. PGN and WXF files may stand anywhere in such text, so they are
// found here too.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text_scan.hpp"

namespace xiangqi::loose_text {

/// Takes one game with its footer. If the text up to the next format holds none, it takes that and
/// leaves the record empty.
TextPart read(TextScan& scan, Record& record);
/// Goes from the end of a game to the start of the next, keeping the text between as a comment.
TextPart finish_with_footer(TextScan& scan, Record& record, std::size_t end);
/// Takes what is left of a footer when the game before it was answered early.
TextPart read_late_footer(TextScan& scan, Record& record);
/// For a part of the record's text that holds this game's moves and nothing else.
void read_moves_in(TextScan& scan, Record& record, Span span);
/// Where the text from the scan's place ends if it leads to no game of loose text; nothing if it
/// does.
[[nodiscard]] std::optional<std::size_t> end_of_prose(const TextScan& scan);

/// Reads one game from a position and moves that were given apart; see `join_given`. False if
/// the moves are a whole record, with tags or a position of their own.
bool read_given(TextScan& scan, Record& record);
/// The bytes of a chunk for `read_given`.
[[nodiscard]] std::string join_given(const std::optional<std::string>& fen, std::string_view moves);

/// It needs no recogniser, as it gets whatever no other syntax claims.
inline constexpr TextSyntax kSyntax{.name = "pgn", .read = read};

/// Takes a line of a list.
TextPart read_line(TextScan& scan, Record& record);
[[nodiscard]] bool list_goes_on(TextScan& scan);
/// A list with a game on each line.
inline constexpr TextSyntax kGameList{
    .name = "pgn", .read = read_line, .goes_on = list_goes_on, .has_footer = false};

}  // namespace xiangqi::loose_text
