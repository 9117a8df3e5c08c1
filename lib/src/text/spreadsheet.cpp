#include "text/spreadsheet.hpp"

#include <algorithm>
#include <string_view>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Whether a spreadsheet would take the value for a formula.
bool starts_formula(std::string_view value) {
  const char32_t first = folded_at(trim(value), 0).code;
  return is_one_of(U"=+-@", first) && value != "-";
}

/// Whether the word can be part of a date, a time or a number such as 1e5.
bool is_number_word(std::string_view word) {
  constexpr std::string_view kWords =
      " january february march april may june july august september october november december"
      " am pm e t";
  return contains(kWords, std::string(" ").append(word));
}

/// Whether Excel, in some country, would show something else for this text. Such text has no quote
/// in it and is short, so it always fits in a formula's string.
bool excel_would_convert(std::string_view value) {
  constexpr std::size_t kLongestString = 255;
  constexpr std::size_t kMaxExactDigits = 11;
  constexpr std::u32string_view kSigns = U" -+/.,:%()$¥￥€£年月日时時分秒上下午";
  if (value.size() > kLongestString) return false;
  const std::string text = lower_case(folded(trim(value)));
  if (text == "true" || text == "false") return true;
  if (std::none_of(text.begin(), text.end(), is_digit<char>)) return false;
  if (std::all_of(value.begin(), value.end(), is_digit<char>))
    return value.size() > kMaxExactDigits || (value.size() > 1 && value.front() == '0');
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = character_at(text, offset);
    std::size_t end = offset + c.size;
    if (is_lower(c.code)) {
      while (end < text.size() && is_lower(text[end])) ++end;
      if (!is_number_word(std::string_view(text).substr(offset, end - offset))) return false;
    } else if (!is_digit(c.code) && kSigns.find(c.code) == kNotFound) {
      return false;
    }
    offset = end;
  }
  return true;
}

}  // namespace

std::string spreadsheet_cell(std::string value, bool for_excel) {
  // A spreadsheet would run such a cell as a formula; the apostrophe makes it text.
  const bool formula = starts_formula(value);
  if (formula) {
    value.insert(0, "'");
  } else if (for_excel && excel_would_convert(value)) {
    value.insert(0, "=\"").append("\"");
  }
  const bool quoted = formula || value.find_first_of(",;\"") != kNotFound;
  return quoted ? '"' + replaced(value, "\"", "\"\"") + '"' : value;
}

}  // namespace xiangqi
