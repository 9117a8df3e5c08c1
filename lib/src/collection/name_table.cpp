#include "collection/name_table.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "game/edit.hpp"
#include "messages/catalogue/edits.hpp"
#include "messages/failure.hpp"
#include "names/players.hpp"
#include "names/search_form.hpp"
#include "text/detect.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

using NameCells = std::vector<std::string>;

// A comma comes late, as it may stand inside a name.
constexpr std::array<std::string_view, 5> kNameDelimiters{"\t", ";", ",", "；", "，"};
constexpr std::string_view kNameHeadings =
    "|from|old|oldname|name|player|original|wrong|alias|原名|旧名|舊名|姓名|原姓名|棋手|名字|"
    "têncũ|tên|";

/// Takes a cell in quotes from the front of the line; a doubled quote stands for itself.
std::optional<std::string> take_quoted_name(std::string_view& line) {
  std::size_t end = line.find('"', 1);
  while (end != kNotFound && line.substr(end + 1).starts_with('"')) end = line.find('"', end + 2);
  if (end == kNotFound) return std::nullopt;
  std::string cell = replaced(line.substr(1, end - 1), "\"\"", "\"");
  line.remove_prefix(end + 1);
  return cell;
}

/// Without the empty cells at the end. Nothing if a quote is not closed.
std::optional<NameCells> name_cells(std::string_view line, std::string_view delimiter) {
  NameCells cells;
  while (!line.empty()) {
    while (line.starts_with(' ')) line.remove_prefix(1);
    const std::optional<std::string> quoted = line.starts_with('"') ? take_quoted_name(line) : "";
    if (!quoted) return std::nullopt;
    const std::string_view plain = line.substr(0, line.find(delimiter));
    cells.emplace_back(trim(*quoted + std::string(plain)));
    line.remove_prefix(std::min(line.size(), plain.size() + delimiter.size()));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

bool is_pair_of_names(const std::optional<NameCells>& cells) {
  return cells && cells->size() == 2 && !search_form(cells->front()).empty();
}

std::vector<std::string_view> table_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t offset = 0; offset < text.size(); offset = next_line(text, offset))
    lines.push_back(line_at(text, offset));
  return lines;
}

/// The one that makes a pair of the most lines.
std::string_view name_delimiter(const std::vector<std::string_view>& lines) {
  std::string_view best = kNameDelimiters.front();
  std::ptrdiff_t most = 0;
  for (const std::string_view delimiter : kNameDelimiters) {
    const std::ptrdiff_t pairs =
        std::count_if(lines.begin(), lines.end(), [&](std::string_view line) {
          return contains(line, delimiter) && is_pair_of_names(name_cells(line, delimiter));
        });
    if (pairs > most) best = delimiter;
    most = std::max(most, pairs);
  }
  return best;
}

/// How many Chinese personal names the text has; less than none if it has bad bytes.
int count_chinese_names(std::string_view text) {
  int names = 0;
  std::size_t begin = 0;
  for (std::size_t offset = 0; offset <= text.size();) {
    const Character next = character_at(text, offset);
    if (next.code == kReplacement) return -1;
    if (!is_ideograph(next.code)) {
      names += surname_size(split_team(text.substr(begin, offset - begin)).name) > 0 ? 1 : 0;
      begin = offset + next.size;
    }
    offset += std::max<std::size_t>(next.size, 1);
  }
  return names;
}

Encoding name_table_encoding(std::string_view bytes) {
  if (const std::optional<Encoding> wide = detect_utf16(bytes)) return *wide;
  if (bytes.starts_with(kByteOrderMark) || is_utf8(bytes) || !may_be_text(bytes))
    return Encoding::kUtf8;
  const Detection found = detect_by_characters(bytes, {});
  if (!found.rival) return found.encoding;
  // A short table gives the detector little, but only the right encoding gives surnames.
  const int names = count_chinese_names(decode(bytes, found.encoding));
  const int rival_names = count_chinese_names(decode(bytes, *found.rival));
  if (names == rival_names)
    throw WrongArgument(msg::kNamesUnsureEncoding(name(found.encoding), name(*found.rival)));
  return names > rival_names ? found.encoding : *found.rival;
}

bool is_readable_row(std::string_view line) {
  const auto is_control = [](char c) { return c >= '\0' && c < ' ' && c != '\t'; };
  return !contains(line, "\uFFFD") && std::none_of(line.begin(), line.end(), is_control);
}

bool is_names_heading(std::string_view cell) {
  std::string plain = case_folded(cell);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '_'; });
  return contains(kNameHeadings, '|' + plain + '|');
}

}  // namespace

NameTable::NameTable(std::string_view bytes) {
  const std::string text = cleaned(decode(bytes, name_table_encoding(bytes)));
  std::vector<std::string_view> lines = table_lines(text);
  // Excel's own line for the delimiter.
  if (!lines.empty() && lines[0].starts_with("sep=")) lines[0] = {};
  const std::string_view delimiter = name_delimiter(lines);
  bool may_be_heading = true;
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const std::string_view line = lines[number - 1];
    if (!is_readable_row(line)) throw WrongArgument(msg::kNamesBadBytes(number));
    const std::optional<NameCells> cells = name_cells(line, delimiter);
    if (!cells) throw WrongArgument(msg::kNamesOpenQuote(number));
    if (cells->empty()) continue;
    if (!is_pair_of_names(cells))
      throw WrongArgument(msg::kNamesBadRow(number, shortened(line, 60)));
    if (std::exchange(may_be_heading, false) && is_names_heading(cells->front())) continue;
    add({number, cells->front(), cells->back()});
  }
  if (rows_.empty()) throw WrongArgument(msg::kNamesEmpty());
  for (const Row& row : rows_) {
    // A row may only respell a name, and so lead to itself.
    const std::size_t next = find(row.to);
    next_.push_back(next == row.first ? kNoRow : next);
  }
  refuse_circles();
}

void NameTable::add(Row row) {
  row.first = by_form_.try_emplace(search_form(row.from), rows_.size()).first->second;
  if (row.first < rows_.size() && rows_[row.first].to != row.to) {
    const Row& first = rows_[row.first];
    throw WrongArgument(msg::kNamesTwoTargets(row.line, row.from, row.to, first.line, first.to));
  }
  rows_.push_back(std::move(row));
}

void NameTable::refuse_circles() const {
  std::vector<std::size_t> reached_from(rows_.size(), kNoRow);
  for (std::size_t start = 0; start < rows_.size(); ++start) {
    std::size_t at = start;
    for (; at != kNoRow && reached_from[at] == kNoRow; at = next_[at]) reached_from[at] = start;
    if (at != kNoRow && reached_from[at] == start)
      throw WrongArgument(msg::kNamesCircle(rows_[at].line, rows_[at].from));
  }
}

std::size_t NameTable::find(std::string_view name) const {
  const auto found = by_form_.find(search_form(name));
  return found == by_form_.end() ? kNoRow : found->second;
}

std::vector<std::size_t> NameTable::follow(std::string_view name) const {
  std::vector<std::size_t> path;
  for (std::size_t at = find(name); at != kNoRow; at = next_[at]) path.push_back(at);
  return path;
}

}  // namespace xiangqi
