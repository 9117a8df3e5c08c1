#include "text/csv.hpp"

#include <cassert>

namespace xiangqi {
namespace {

/// The first quote from the offset on that is not doubled, or `kNotFound`.
std::size_t find_closing_quote(std::string_view text, std::size_t offset) {
  offset = text.find('"', offset);
  while (offset != kNotFound && text.substr(offset + 1).starts_with('"'))
    offset = text.find('"', offset + 2);
  return offset;
}

}  // namespace

CsvRow split_csv_row(std::string_view text, std::size_t offset, std::string_view delimiter) {
  assert(!delimiter.empty());
  const auto is_delimiter_at = [&](std::size_t at) {
    return text[at] == delimiter.front() && text.substr(at).starts_with(delimiter);
  };
  CsvRow row;
  for (;; offset += delimiter.size()) {
    while (offset < text.size() && text[offset] == ' ') ++offset;
    const std::size_t begin = offset;
    const bool opens_quote = offset < text.size() && text[offset] == '"';
    const std::size_t quote = opens_quote ? find_closing_quote(text, offset + 1) : kNotFound;
    if (opens_quote && quote == kNotFound) row.has_unclosed_quote = true;
    if (quote != kNotFound) offset = quote + 1;
    while (offset < text.size() && !is_delimiter_at(offset) && !is_line_break(text[offset]))
      ++offset;
    row.cells.push_back({begin, offset, quote});
    if (offset == text.size() || is_line_break(text[offset])) return row;
  }
}

std::string csv_cell_value(std::string_view text, const CsvCell& cell) {
  const auto between = [&](std::size_t first, std::size_t last) {
    return text.substr(first, last - first);
  };
  if (cell.closing_quote == kNotFound) return std::string(trim(between(cell.begin, cell.end)));
  std::string value = replaced(between(cell.begin + 1, cell.closing_quote), "\"\"", "\"");
  value += between(cell.closing_quote + 1, cell.end);
  return std::string(trim(value));
}

}  // namespace xiangqi
