#include "formats/csv/writer.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "messages/catalogue/losses.hpp"
#include "text/spreadsheet.hpp"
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

/// Appends one cell and the comma after it, quoted if need be and made safe for a spreadsheet.
void append_cell(std::string_view raw, bool for_excel, Output& out) {
  out.body.text().append(spreadsheet_cell(without_controls(raw, out), for_excel)) += ',';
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
