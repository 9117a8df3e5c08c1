// Splitting a row of CSV or TSV into cells. It follows RFC 4180, and tolerates what people type:
// spaces before an opening quote, text after a closing quote, and any delimiter.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace xiangqi {

/// Where one cell stands in the text.
struct CsvCell {
  std::size_t begin = 0;  ///< The cell's first byte that is not a space, which may be a quote.
  std::size_t end = 0;    ///< The delimiter or line break after the cell, or the text's size.
  /// The quote that closes the quote at `begin`; `kNotFound` if the cell is not in quotes.
  std::size_t closing_quote = kNotFound;
};

/// The places of the cells of one row. `csv_cell_value` gives a cell's text.
struct CsvRow {
  std::vector<CsvCell> cells;  ///< Never empty. The row ends where its last cell does.
  /// A cell opens with a quote that nothing closes, and was split as if it had no quote.
  bool has_unclosed_quote = false;
};

/// Splits the row that begins at the offset. The row ends at the first line break outside quotes.
/// The delimiter may have several bytes, as a full-width comma does.
[[nodiscard]] CsvRow split_csv_row(std::string_view text, std::size_t offset,
                                   std::string_view delimiter);

/// The value of a cell: trimmed, without its quotes, and with each doubled quote inside them made
/// single. Any text after the closing quote is kept.
[[nodiscard]] std::string csv_cell_value(std::string_view text, const CsvCell& cell);

}  // namespace xiangqi
