#include "formats/csv/writer.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "messages/catalogue/losses.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::csv {
namespace {

/// Replaces tabs and line breaks with spaces, drops other control characters, and reports the loss.
std::string without_controls(std::string_view value, Output& out) {
  std::string kept;
  for (std::size_t offset = 0; offset < value.size();) {
    const Character c = checked_character_at(value, offset);
    offset += c.size;
    if (c.code >= 0x20 && (c.code < 0x7F || c.code >= 0xA0)) {
      append_utf8(kept, c.code);
      continue;
    }
    if (is_space(c.code)) kept += ' ';
    lose(out, msg::kLostControlCharacters());
  }
  return kept;
}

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

/// Appends one cell and the comma after it, quoted if need be and made safe for a spreadsheet.
void append_cell(std::string_view raw, bool for_excel, Output& out) {
  std::string value = without_controls(raw, out);
  // A spreadsheet would run such a cell as a formula; the apostrophe makes it text.
  const bool formula = starts_formula(value);
  if (formula) {
    value.insert(0, "'");
  } else if (for_excel && excel_would_convert(value)) {
    value.insert(0, "=\"").append("\"");
  }
  const bool quoted = formula || value.find_first_of(",;\"") != kNotFound;
  out.body.text()
      .append(quoted ? "\"" : "")
      .append(replaced(value, "\"", "\"\""))
      .append(quoted ? "\"," : ",");
}

/// The tags that have a column of their own. The result's column comes after the first six.
constexpr auto kColumnTags = std::to_array<std::string_view>(
    {"Event", "Site", "Date", "Round", "Red", "Black", "ECCO", "Opening", "Title"});

void append_row(const Game& game, const WriterSettings& options, bool for_excel, Output& out) {
  if (options.all_losses) {
    if (game.plies > 0) lose(out, msg::kLostMoves());
    if (!starts_from_opening(game)) lose(out, msg::kLostStart());
    lose_other_tags(game, kColumnTags, out);
    lose_notes(game, out);
  }
  if (options.variations || options.all_losses) lose_variations(game, out);
  std::string& text = out.body.text();
  append_cell(file_of(game), for_excel, out);
  out.body.leave_gap(NumberedText::Number::kInFile);
  text += ',';
  for (const std::string_view field : std::span(kColumnTags).first(6))
    append_cell(tag(game, field), for_excel, out);
  append_cell(name(game.result), for_excel, out);
  for (const std::string_view field : std::span(kColumnTags).subspan(6))
    append_cell(tag(game, field), for_excel, out);
  text.append(std::to_string(game.plies))
      .append(",")
      .append(game.ending ? name(game.ending->reason) : "")
      .append("\n");
}

}  // namespace

void write(const Game& game, const WriterSettings& options, Output& out) {
  append_row(game, options, false, out);
}

void write_for_excel(const Game& game, const WriterSettings& options, Output& out) {
  append_row(game, options, true, out);
}

}  // namespace xiangqi::csv
