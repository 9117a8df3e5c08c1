// The last stage of reading text: building games from tokens. It reads "loose text", which is any
// text without a strict format: a list of moves, a FEN, an engine's line, or a page of a book. PGN
// and WXF files may stand anywhere in such text, so they are read here too.
//
// A game is a heading, moves and a footer, and this file reads the three in turn:
// - layout.hpp finds the heading and the footer, and heading.hpp turns the heading into tags.
// - movetext.hpp reads the moves, sharing its state (cursor.hpp) with four helpers: comments.hpp
//   for marked comments, commentary.hpp for unmarked prose, branches.hpp for variations without
//   parentheses, and next_game.hpp for the end of a game without a result.
// - numbering.hpp tracks the move numbers, which are the main evidence for those helpers.
// - game_lines.hpp recognises lists with a game on each line.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text_scan.hpp"

namespace xiangqi::loose_text {

/// Reads one game with its footer. If there is no game before the next record of another format, it
/// skips that text and leaves the record empty.
TextPart read(TextScan& scan, Record& record);
/// Advances the scan from `end`, the end of a game, to the start of the next game, and keeps the
/// text between as a comment.
TextPart finish_with_footer(TextScan& scan, Record& record, std::size_t end);
/// Reads the rest of a footer whose game has already been delivered, because the input paused after
/// its result. The text can then only be reported.
TextPart read_remaining_footer(TextScan& scan, Record& record);
/// Reads a span that holds this game's moves and nothing else, such as a cell of a table.
void read_moves_in(TextScan& scan, Record& record, Span span);
/// If the text at `scan.at` is only prose that leads to no game, the offset where it ends.
[[nodiscard]] std::optional<std::size_t> end_of_prose(const TextScan& scan);

/// Reads one game from a FEN and moves that the caller gave separately, and `join_fen_and_moves`
/// has joined. Returns false if the moves are a whole record, with tags or a position of their own.
bool read_fen_and_moves(TextScan& scan, Record& record);
/// Joins a FEN and moves into the bytes of a chunk for `read_fen_and_moves`.
[[nodiscard]] std::string join_fen_and_moves(const std::optional<std::string>& fen,
                                             std::string_view moves);

/// The syntax of loose text. It has no `begins`, because it gets whatever no other syntax claims.
inline constexpr TextSyntax kSyntax{.name = "pgn", .read = read};

/// Whether the line at `scan.at` is another entry of the current list of games.
[[nodiscard]] bool continues_game_list(TextScan& scan);
/// The syntax of a list with a game on each line.
inline constexpr TextSyntax kGameList{
    .name = "pgn", .read = read, .continues_syntax = continues_game_list, .has_footer = false};

}  // namespace xiangqi::loose_text
