// A spreadsheet's table as CSV or TSV: a header, then a game or a move a row. One column holds the
// moves or the FEN, and the others are tags.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text_scan.hpp"

namespace xiangqi::csv {

/// What a header says of the rows below it.
struct Columns {
  char delimiter = ',';
  std::vector<std::string> names{};
  std::optional<std::size_t> moves{};
  std::optional<std::size_t> fen{};
  std::optional<std::size_t> side{};  ///< For a FEN that is only a board.
  /// Each row has one move. Rows in a run with the same `game` are one game.
  bool has_a_move_a_row = false;
  std::optional<std::size_t> game{};
  std::optional<std::size_t> turn{};
  bool is_index = false;  ///< Each row names the file that its game is in.
};

/// Whether a header stands here, with a game in a row below it.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// Whether the line at the scan's place is another row of the last table.
[[nodiscard]] bool goes_on(TextScan& scan);
/// Takes one row, after the header if the scan stands at one.
TextPart read(TextScan& scan, Record& record);

inline constexpr TextSyntax kSyntax{
    .name = "csv", .begins = begins, .read = read, .goes_on = goes_on, .has_footer = false};

}  // namespace xiangqi::csv
