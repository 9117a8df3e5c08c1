// Finding where a game's heading and footer begin and end, in text that may have no tags.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/text_scan.hpp"
#include "formats/tokens/diagram.hpp"
#include "formats/tokens/fen_line.hpp"
#include "game/record.hpp"

namespace xiangqi::loose_text {

/// The text above a game's moves or tags.
struct GameHeading {
  /// What follows the heading. `kNothing` means the end of the text or another game, and
  /// `kMovesToLineEnd` means moves that end with their line, as in an engine command.
  enum class Next : std::uint8_t { kNothing, kTags, kMoves, kMovesToLineEnd, kGameLines, kWxfFile };
  Next next = Next::kNothing;
  /// The offset where `next` begins.
  std::size_t end = 0;
  std::optional<FenLine> fen;
  std::optional<Diagram> diagram;
  Span operations;             ///< The EPD operations after the FEN, such as "bm e7e8;".
  std::vector<Span> lines;     ///< Titles and labelled fields.
  std::vector<Span> comments;  ///< The text of each comment, without its braces.
};
/// Scans from the offset until moves, tags or another game begin.
[[nodiscard]] GameHeading scan_heading(const TextScan& scan, std::size_t offset);

/// Whether the heading starts a new game, because it has a position or its moves are legal from the
/// opening. Otherwise it is commentary within the previous game.
[[nodiscard]] bool opens_new_game(std::string_view text, const GameHeading& heading);
/// Whether the line always starts a new game: it is a position, alone or in a list, or the first
/// line of a WXF file.
[[nodiscard]] bool is_certain_start(std::string_view text, std::size_t offset);

/// Whether the line is a DhtmlXQ move list, four digits a move, that can be played from `start`.
[[nodiscard]] bool is_game_in_digits(std::string_view text, std::size_t offset, const Setup& start);

/// The end of the footer that begins at the offset, after a game's result. That is where the next
/// game of any format starts, including its title, or at most `limit`. `mid_line` says that the
/// offset is still on the result's line.
[[nodiscard]] std::size_t end_of_footer(const TextScan& scan, std::size_t offset, std::size_t limit,
                                        bool mid_line);

}  // namespace xiangqi::loose_text
