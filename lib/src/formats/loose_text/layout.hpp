// Where the parts of a game begin and end in text that may have no tags.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "game/record.hpp"

namespace xiangqi::pgn {

/// A position given in a line, as a FEN or an engine's `position` command.
struct FenLine {
  std::size_t begin = 0;  ///< Of the words that introduce it, or of the FEN.
  Span fen;
  std::size_t rest = 0;     ///< After the FEN and any word "moves".
  bool is_command = false;  ///< The game ends with the line.
};
/// Looks from the offset to the end of its line.
[[nodiscard]] std::optional<FenLine> find_fen(std::string_view text, std::size_t offset);
/// The first word in a part of the text that is meant as the board of a FEN.
[[nodiscard]] std::optional<Span> find_board(std::string_view text, std::size_t begin,
                                             std::size_t end);
/// Whether the operations of EPD, such as "bm e7e8;", begin here.
[[nodiscard]] bool operations_begin(std::string_view text, std::size_t offset);
/// For text that is known to be a position, however badly it is written.
[[nodiscard]] FenLine split_fen(std::string_view text, std::size_t offset);

[[nodiscard]] bool is_wxf_format_line(std::string_view line);
/// Whether such a line begins here.
[[nodiscard]] bool wxf_file_begins(std::string_view text, std::size_t offset);
/// The offset after "START{" if the line begins with that.
[[nodiscard]] std::optional<std::size_t> wxf_moves_start(std::string_view text, std::size_t offset);

/// In a file of one game a line: the id before the moves, if any, and where they start.
struct GameLine {
  std::string_view id;
  std::size_t moves = 0;
};
[[nodiscard]] GameLine split_game_line(std::string_view text, std::size_t offset);

/// The text above a game's moves or tags.
struct Header {
  enum class Next : std::uint8_t { kNothing, kTags, kMoves, kMovesToLineEnd, kGameLines, kWxfFile };
  Next next = Next::kNothing;
  std::size_t end = 0;
  std::optional<FenLine> fen;
  Span operations;             ///< EPD's, after the FEN.
  std::vector<Span> lines;     ///< Titles and labelled fields.
  std::vector<Span> comments;  ///< Without their braces.
};
[[nodiscard]] Header scan_header(std::string_view text, std::size_t offset);

/// Whether a header is followed by what looks like the start of a game, and not by more of the
/// last.
[[nodiscard]] bool opens_new_game(std::string_view text, const Header& header);
/// Whether a line belongs in a list with a game on each.
[[nodiscard]] bool fits_game_lines(std::string_view text, std::size_t offset);
/// Whether the line opens with ten unnumbered moves that are legal from the opening position.
[[nodiscard]] bool is_game_line(std::string_view text, std::size_t offset);
/// Whether the line is a position, alone or in a list, or a WXF file's first line. Those always
/// start a game.
[[nodiscard]] bool is_certain_start(std::string_view text, std::size_t offset);

/// From the end of a result to the start of the next game of any format, its title included.
/// `mid_line` says that the offset is still on the result's line.
[[nodiscard]] std::size_t end_of_footer(std::string_view text, std::size_t offset, bool mid_line);

}  // namespace xiangqi::pgn
