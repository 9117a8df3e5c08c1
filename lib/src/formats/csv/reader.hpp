// Games in a spreadsheet's table, as CSV or TSV: a header, and then a game or a single move in each
// row. One column holds the moves, one may hold a FEN, and the others become tags. This file
// recognises and reads such a table, using text/csv.hpp to split its rows; writer.hpp writes one.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text_scan.hpp"

namespace xiangqi::csv {

/// The layout of a table: its delimiter, the names in its header, and the index of each special
/// column.
struct TableLayout {
  char delimiter = ',';
  std::vector<std::string> names{};
  std::optional<std::size_t> moves{};
  std::optional<std::size_t> fen{};
  /// The side to move for a FEN that is only a board, or the side that makes a row's move.
  std::optional<std::size_t> side{};
  /// Each row has one move. Consecutive rows with the same value in the `game` column are one game.
  bool has_one_move_per_row = false;
  /// With one move in each row: the column that identifies the row's game.
  std::optional<std::size_t> game{};
  /// With one move in each row: the column of the move number.
  std::optional<std::size_t> turn{};
  /// The table only lists games that are in other files, which its rows name.
  bool is_index = false;
};

/// Whether a header stands here, with a game in a row below it.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// Whether the line at `scan.at` is another row of the current table.
[[nodiscard]] bool continues_syntax(TextScan& scan);
/// Reads one game from `scan.at`, after the table's header if that comes first.
TextPart read(TextScan& scan, Record& record);

inline constexpr TextSyntax kSyntax{.name = "csv",
                                    .begins = begins,
                                    .read = read,
                                    .continues_syntax = continues_syntax,
                                    .has_footer = false};

}  // namespace xiangqi::csv
