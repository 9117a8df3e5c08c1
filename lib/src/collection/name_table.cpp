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
#include "text/csv.hpp"
#include "text/detect.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

using NameCells = std::vector<std::string>;

// A tie goes to the earlier delimiter. The comma comes after the tab and the semicolon, because a
// name may contain a comma.
constexpr std::array<std::string_view, 5> kNameDelimiters{"\t", ";", ",", "；", "，"};
// The titles that the columns may have, in lower case and without spaces.
constexpr std::string_view kOldHeadings =
    "|from|old|oldname|original|originalname|wrong|alias|before|错误|錯誤|错名|錯名|sai|tênsai|"
    "原名|旧名|舊名|原姓名|旧姓名|"
    "舊姓名|别名|別名|"
    "têncũ|cũ|";
constexpr std::string_view kNewHeadings =
    "|to|new|newname|right|correct|correctname|standard|after|canonical|正确|正確|đúng|新名|新姓名|"
    "新名字|现名|現名|改为|"
    "改為|正名|"
    "标准名|標準名|tênmới|mới|tênđúng|";
constexpr std::string_view kNeutralHeadings = "|name|player|姓名|棋手|名字|tên|";

/// The indexes of the columns that hold the two names.
struct NameColumns {
  std::size_t old_name = 0;
  std::size_t new_name = 1;
};

/// The values of a line's cells, without the empty cells at the end. Nothing if a quote is not
/// closed.
std::optional<NameCells> name_cells(std::string_view line, std::string_view delimiter) {
  const CsvRow row = split_csv_row(line, 0, delimiter);
  if (row.has_unclosed_quote) return std::nullopt;
  NameCells cells;
  for (const CsvCell& cell : row.cells) cells.push_back(csv_cell_value(line, cell));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

bool has_both_names(const std::optional<NameCells>& cells, NameColumns columns) {
  return cells && cells->size() > std::max(columns.old_name, columns.new_name) &&
         !search_form((*cells)[columns.old_name]).empty() && !(*cells)[columns.new_name].empty();
}

std::vector<std::string_view> table_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t offset = 0; offset < text.size(); offset = next_line(text, offset))
    lines.push_back(line_at(text, offset));
  return lines;
}

/// Chooses the delimiter that splits the most lines, and then the one that gives the most lines
/// exactly two cells. Further columns may contain other delimiters, so a tie goes to the delimiter
/// that comes earliest in the lines.
std::string_view name_delimiter(const std::vector<std::string_view>& lines) {
  const auto merit = [&](std::string_view delimiter) {
    std::size_t parted = 0;
    std::size_t pairs = 0;
    std::size_t lead = 0;
    for (const std::string_view line : lines) {
      const std::size_t cells = name_cells(line, delimiter).value_or(NameCells()).size();
      if (cells > 2) lead += line.size() - line.find(delimiter);
      parted += cells >= 2 ? 1 : 0;
      pairs += cells == 2 ? 1 : 0;
    }
    return std::array{parted, pairs, lead};
  };
  return *std::max_element(
      kNameDelimiters.begin(), kNameDelimiters.end(),
      [&](std::string_view a, std::string_view b) { return merit(a) < merit(b); });
}

/// How many Chinese personal names the text has, or -1 if it has undecodable bytes.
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

/// Detects the table's encoding. Throws `WrongArgument` if two encodings fit equally well.
Encoding name_table_encoding(std::string_view bytes) {
  if (const std::optional<Encoding> wide = detect_utf16(bytes)) return *wide;
  if (bytes.starts_with(kByteOrderMark) || is_utf8(bytes) || !may_be_text(bytes))
    return Encoding::kUtf8;
  const Detection found = detect(bytes);
  if (!found.rival) return found.encoding;
  // A short table gives the detector too little to go on. Choose the encoding in which more names
  // begin with a Chinese surname.
  const int names = count_chinese_names(decode(bytes, found.encoding));
  const int rival_names = count_chinese_names(decode(bytes, *found.rival));
  if (names == rival_names)
    throw WrongArgument(msg::kNamesUnsureEncoding(name(found.encoding), name(*found.rival)));
  return names > rival_names ? found.encoding : *found.rival;
}

/// Whether the line is free of undecodable bytes and of control characters other than tabs.
bool is_readable_row(std::string_view line) {
  const auto is_control = [](char c) { return c >= '\0' && c < ' ' && c != '\t'; };
  return !contains(line, "\uFFFD") && std::none_of(line.begin(), line.end(), is_control);
}

/// The index of the first cell that is one of the headings.
std::optional<std::size_t> column_headed(const NameCells& cells, std::string_view headings) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::string plain = case_folded(cells[i]);
    std::erase_if(plain, [](char c) { return c == ' ' || c == '_'; });
    if (contains(headings, '|' + plain + '|')) return i;
  }
  return std::nullopt;
}

/// The columns that a header row names, or nothing if the row is no header. If it names only the
/// old or only the new column, the other is the column with a title such as "name", or else the
/// first free column.
std::optional<NameColumns> columns_of_heading(const NameCells& cells) {
  const std::optional<std::size_t> old_name = column_headed(cells, kOldHeadings);
  const std::optional<std::size_t> new_name = column_headed(cells, kNewHeadings);
  const std::optional<std::size_t> plain = column_headed(cells, kNeutralHeadings);
  const auto other_than = [&](std::size_t taken) { return plain.value_or(taken == 0 ? 1 : 0); };
  if (old_name && new_name) return NameColumns{*old_name, *new_name};
  if (old_name) return NameColumns{*old_name, other_than(*old_name)};
  // "To" alone does not make a header, because it is also a Vietnamese surname.
  if (new_name && (plain || case_folded(cells[*new_name]) != "to"))
    return NameColumns{other_than(*new_name), *new_name};
  return plain == 0U ? std::optional(NameColumns()) : std::nullopt;
}

}  // namespace

NameTable::NameTable(std::string_view bytes) {
  const std::string text = normalised_text(decode(bytes, name_table_encoding(bytes)));
  std::vector<std::string_view> lines = table_lines(text);
  // Skip the line such as "sep=;" with which Excel declares the delimiter.
  if (!lines.empty() && lines[0].starts_with("sep=")) lines[0] = {};
  const std::string_view delimiter = name_delimiter(lines);
  std::optional<NameColumns> columns;
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const std::string_view line = lines[number - 1];
    if (!is_readable_row(line)) throw WrongArgument(msg::kNamesBadBytes(number));
    const std::optional<NameCells> cells = name_cells(line, delimiter);
    if (!cells) throw WrongArgument(msg::kNamesOpenQuote(number));
    if (cells->empty()) continue;
    if (!columns) {
      const std::optional<NameColumns> headed = columns_of_heading(*cells);
      columns = headed.value_or(NameColumns());
      if (headed) continue;
    }
    if (!has_both_names(cells, *columns))
      throw WrongArgument(msg::kNamesBadRow(number, shortened(line, 60)));
    add({number, (*cells)[columns->old_name], (*cells)[columns->new_name]});
  }
  if (rows_.empty()) throw WrongArgument(msg::kNamesEmpty());
  for (const Row& row : rows_) {
    // A row may change only the case or script of a name, and so match itself. That is no cycle.
    const std::size_t next = find(row.to);
    next_.push_back(next == row.first ? kNoRow : next);
  }
  refuse_cycles();
}

void NameTable::add(Row row) {
  row.first = row_by_old_name_.try_emplace(search_form(row.from), rows_.size()).first->second;
  if (row.first < rows_.size() && rows_[row.first].to != row.to) {
    const Row& first = rows_[row.first];
    throw WrongArgument(msg::kNamesTwoTargets(row.line, row.from, row.to, first.line, first.to));
  }
  rows_.push_back(std::move(row));
}

void NameTable::refuse_cycles() const {
  std::vector<std::size_t> reached_from(rows_.size(), kNoRow);
  for (std::size_t start = 0; start < rows_.size(); ++start) {
    std::size_t at = start;
    for (; at != kNoRow && reached_from[at] == kNoRow; at = next_[at]) reached_from[at] = start;
    if (at != kNoRow && reached_from[at] == start)
      throw WrongArgument(msg::kNamesCircle(rows_[at].line, rows_[at].from));
  }
}

std::size_t NameTable::find(std::string_view name) const {
  const auto found = row_by_old_name_.find(search_form(name));
  return found == row_by_old_name_.end() ? kNoRow : found->second;
}

std::vector<std::size_t> NameTable::follow(std::string_view name) const {
  std::vector<std::size_t> path;
  for (std::size_t at = find(name); at != kNoRow; at = next_[at]) path.push_back(at);
  return path;
}

}  // namespace xiangqi
