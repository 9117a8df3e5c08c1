// Where the parts of a game begin and end in text that may have no tags.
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
struct Heading {
  enum class Next : std::uint8_t { kNothing, kTags, kMoves, kMovesToLineEnd, kGameLines, kWxfFile };
  Next next = Next::kNothing;
  std::size_t end = 0;
  std::optional<FenLine> fen;
  std::optional<Diagram> diagram;
  Span operations;             ///< EPD's, after the FEN.
  std::vector<Span> lines;     ///< Titles and labelled fields.
  std::vector<Span> comments;  ///< Without their braces.
};
[[nodiscard]] Heading scan_heading(const TextScan& scan, std::size_t offset);

/// Whether a heading is followed by what looks like the start of a game, and not by more of the
/// last.
[[nodiscard]] bool opens_new_game(std::string_view text, const Heading& heading);
/// Whether the line is a position, alone or in a list, or a WXF file's first line. Those always
/// start a game.
[[nodiscard]] bool is_certain_start(std::string_view text, std::size_t offset);

/// Whether the line is a DhtmlXQ move list that begins at this position.
[[nodiscard]] bool is_game_in_digits(std::string_view text, std::size_t offset, const Setup& start);

/// From the end of a result to the start of the next game of any format, its title included.
/// It looks no further than `limit`. `mid_line` says that the offset is still on the result's line.
[[nodiscard]] std::size_t end_of_footer(const TextScan& scan, std::size_t offset, std::size_t limit,
                                        bool mid_line);

}  // namespace xiangqi::loose_text
