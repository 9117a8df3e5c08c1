#include "formats/csv/reader.hpp"

#include <algorithm>
#include <any>
#include <array>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "formats/assemble/reader.hpp"
#include "formats/tokens/fen_line.hpp"
#include "formats/tokens/named_fields.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "game/record.hpp"
#include "messages/catalogue/readers.hpp"
#include "notation/fen.hpp"
#include "text/csv.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::csv {
namespace {

constexpr std::size_t kLongestHeader = 2048;
/// The most bytes in a column's title. A line with a longer cell is no header.
constexpr std::size_t kLongestName = 60;
/// How many rows under a header are examined to find the columns of the moves and the FEN.
constexpr std::size_t kRowsSampled = 4;

// The titles that each kind of column may have: in lower case, and without spaces, _ and -.
constexpr std::string_view kMovesNames =
    "|moves|move|movelist|movetext|mainline|pgn|uci|iccs|wxf|solution|着法|著法|招法|走法|棋谱|"
    "棋譜|"
    "棋步|答案|解法|nướcđi|cácnướcđi|biênbản|";
constexpr std::string_view kFenNames = "|fen|startfen|position|局面|初始局面|fen串|thếcờ|";
// A column with one of these titles suggests a score sheet, which has a row for each turn of one
// game and is read as loose text.
constexpr std::string_view kTurnNames = "|turn|ply|no|no.|#|n|回合|步数|步數|序号|序號|nước|stt|";
constexpr std::string_view kMoveNumberNames =
    "|turn|ply|movenumber|moveno|movenum|halfmove|回合|步数|步數|nước|lượt|";
constexpr std::string_view kGameNames =
    "|gameid|game|gameno|gamenumber|matchid|id|对局|對局|局号|局號|对局编号|編號|编号|ván|";
/// The titles of a column that says which side makes a row's move.
constexpr std::string_view kMoverNames = "|side|colour|color|player|红黑|紅黑|方|bên|";

/// The titles of a column that gives the side to move for a FEN.
constexpr std::string_view kSideNames = "|side|sidetomove|turn|tomove|";
// A column with one of these titles means that the table describes games in other files.
constexpr std::string_view kFileNames = "|file|path|filename|文件|文件名|檔案|檔名|";

/// Whether `name` is in a list such as "|fen|position|", ignoring case, spaces, _ and -.
bool is_among(std::string_view names, std::string_view name) {
  std::string plain = case_folded(name);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return !plain.empty() && contains(names, "|" + plain + "|");
}

struct TableRow {
  std::vector<Span> cells;  // The contents of each cell, without the quotes around it.
  std::size_t end = 0;
  bool closed = true;  // False if a quote runs to the end of the text.
};

/// Splits a row, giving each cell as a span so that diagnostics can point into it.
TableRow split_row(std::string_view text, std::size_t offset, char delimiter) {
  const CsvRow split = split_csv_row(text, offset, {&delimiter, 1});
  TableRow row{{}, split.cells.back().end, !split.has_unclosed_quote};
  row.cells.reserve(split.cells.size());
  for (const auto& [begin, end, quote] : split.cells) {
    // If text follows the closing quote, the quotes are part of the cell's contents.
    const bool is_quoted =
        quote != kNotFound && trim(text.substr(quote + 1, end - quote - 1)).empty();
    row.cells.push_back(is_quoted ? Span::between(begin + 1, quote) : Span::between(begin, end));
  }
  return row;
}

std::string_view cell_text(std::string_view text, Span cell) {
  return trim(text.substr(cell.offset, cell.size));
}

/// The start of the next row that is not empty, or the size of the text.
std::size_t next_row(std::string_view text, std::size_t offset, char delimiter) {
  for (std::size_t at = offset; at < text.size(); ++at) {
    if (is_line_break(text[at])) offset = at + 1;
    // A Markdown table has a row of dashes under its header, which counts as empty.
    const bool is_rule = delimiter == '|' && (text[at] == '-' || text[at] == ':');
    const bool is_empty = is_rule || text[at] == delimiter || text[at] == '"' ||
                          is_space(text[at]) || text[at] == '\0' || text[at] == '\x1A';
    if (!is_empty) return offset;
  }
  return text.size();
}

/// How many moves the cell opens with, up to three. A cell of PGN with tags counts as three.
std::size_t count_moves(std::string_view cell) {
  if (pgn::opens_tag(replaced(cell.substr(0, line_end(cell, 0)), "\"\"", "\""), 0)) return 3;
  const std::size_t count = moves_in_a_row(cell, 0, 3, true).size();
  // A single word such as "a1" or "12.5" may be a move only by chance.
  return count == 1 && !find_unmistakable_move(cell, 0, cell.size()) ? 0 : count;
}

/// What the first few rows of a table show about its columns.
struct ColumnSample {
  /// For each column, the highest `count_moves` of its cells.
  std::vector<std::size_t> most_moves;
  /// The first column that holds a FEN.
  std::optional<std::size_t> fen;
  /// True if every sampled row has a FEN or a move in some cell.
  bool all_hold_games = true;
};

ColumnSample sample_rows(std::string_view text, std::size_t offset, const TableLayout& layout) {
  ColumnSample sample{std::vector<std::size_t>(layout.names.size()), {}};
  for (std::size_t rows = 0; rows < kRowsSampled; ++rows) {
    offset = next_row(text, offset, layout.delimiter);
    const TableRow row = split_row(text, offset, layout.delimiter);
    if (offset == text.size() || row.cells.size() < std::min<std::size_t>(layout.names.size(), 2) ||
        pgn::opens_tag(text, offset) || (rows == 0 && row.cells.size() < layout.names.size()))
      break;
    bool holds_game = false;
    for (std::size_t i = 0; i < std::min(row.cells.size(), layout.names.size()); ++i) {
      const std::string_view cell = cell_text(text, row.cells[i]);
      const std::optional<Span> board = find_board(cell, 0, line_end(cell, 0));
      const bool is_fen = board && board->offset == 0;
      const std::size_t moves = count_moves(cell);
      if (!sample.fen && is_fen) sample.fen = i;
      sample.most_moves[i] = std::max(sample.most_moves[i], moves);
      holds_game = holds_game || is_fen || moves > 0;
    }
    sample.all_hold_games = sample.all_hold_games && holds_game;
    offset = row.end;
  }
  return sample;
}

/// The index of the first column whose title is among `names`.
std::optional<std::size_t> column_named(const TableLayout& layout, std::string_view names) {
  for (std::size_t i = 0; i < layout.names.size(); ++i) {
    if (is_among(names, layout.names[i])) return i;
  }
  return std::nullopt;
}

/// Finds the columns of the moves and the FEN, by their titles or else by their contents. Returns
/// false if the text is no table of games.
bool choose_columns(TableLayout& layout, const ColumnSample& sample) {
  const std::vector<std::size_t>& counts = sample.most_moves;
  const auto longest = std::max_element(counts.begin(), counts.end());
  const auto with_moves =
      std::count_if(counts.begin(), counts.end(), [](std::size_t count) { return count > 0; });
  if (with_moves == 0 && !sample.fen) return false;
  if (with_moves == 1 && *longest == 1 && !sample.fen) {
    layout.game = column_named(layout, kGameNames);
    layout.turn = column_named(layout, kMoveNumberNames);
    layout.side = column_named(layout, kMoverNames);
    layout.has_one_move_per_row =
        layout.turn ? layout.game || layout.side : layout.game && layout.side;
    layout.moves = static_cast<std::size_t>(longest - counts.begin());
    if (layout.has_one_move_per_row) return true;
  }
  const bool is_score_sheet = with_moves > 1 || column_named(layout, kTurnNames);
  if (!sample.fen && *longest < 3 && is_score_sheet) return false;
  layout.fen = column_named(layout, kFenNames);
  if (!layout.fen) layout.fen = sample.fen;
  layout.side = column_named(layout, kSideNames);
  layout.is_index = column_named(layout, kFileNames).has_value();
  layout.moves = column_named(layout, kMovesNames);
  const bool is_named = layout.moves || column_named(layout, kFenNames);
  if (with_moves > 0 && (!layout.moves || counts[*layout.moves] == 0))
    layout.moves = static_cast<std::size_t>(longest - counts.begin());
  // Without a known column title, require more evidence: a title with a comma above "1. h2e2, h9g7"
  // is no header.
  const auto unnamed = std::count(layout.names.begin(), layout.names.end(), "");
  return is_named || (sample.all_hold_games && layout.moves != 0 &&
                      std::ssize(layout.names) - unnamed > 1 && (sample.fen || *longest > 1));
}

/// A table's header: the layout that it shows, and the offset where its row ends.
struct HeaderRow {
  TableLayout layout;
  std::size_t end = 0;
};

/// Reads the line at the offset as a header with this delimiter. Returns nothing unless the line
/// heads a table of games.
std::optional<HeaderRow> header_with(std::string_view text, std::size_t offset, char delimiter) {
  const std::string_view line = line_at(text, offset);
  if (!contains(line, {&delimiter, 1})) return std::nullopt;
  const TableRow row = split_row(text.substr(0, offset + line.size()), offset, delimiter);
  HeaderRow header{{delimiter}, row.end};
  for (const Span cell : row.cells) {
    const std::string_view name = cell_text(text, cell);
    if (name.size() > kLongestName || contains(name, "。")) return std::nullopt;
    header.layout.names.emplace_back(name);
  }
  const std::vector<std::string>& names = header.layout.names;
  // A line that is mostly empty cells is a title that a spreadsheet padded with delimiters, and no
  // header.
  if (std::count(names.begin(), names.end(), "") * 2 > std::ssize(names)) return std::nullopt;
  const bool found = choose_columns(header.layout, sample_rows(text, row.end, header.layout));
  return found ? std::optional(std::move(header)) : std::nullopt;
}

/// Reads the line at the offset as a table's header, trying tab, comma, semicolon and bar as the
/// delimiter.
std::optional<HeaderRow> header_at(std::string_view text, std::size_t offset) {
  const std::string_view head = text.substr(offset, kLongestHeader);
  const std::size_t end = offset + line_end(head, 0);
  const auto delimiters = [](SimdBlock block) {
    return block.equal(',') | block.equal(';') | block.equal('\t') | block.equal('|');
  };
  if (end == offset + head.size() || find_marked(text.substr(0, end), offset, delimiters) == end)
    return std::nullopt;
  if (find_unmistakable_move(text, offset, end) || find_board(text, offset, end) ||
      scan_lead_in(text, offset).ends_at_move || contains("[{%", head.substr(0, 1)) ||
      wxf_file::begins(text, offset))
    return std::nullopt;
  for (const char delimiter : {'\t', ',', ';', '|'}) {
    // If the first column has no title, the header begins with a tab that the caller has skipped as
    // white space.
    const bool after_tab = delimiter == '\t' && offset > 0 && text[offset - 1] == '\t';
    if (auto header = header_with(text, after_tab ? offset - 1 : offset, delimiter)) return header;
  }
  return std::nullopt;
}

/// Goes back over the white space that the caller has skipped, because leading tabs are the row's
/// empty first cells.
std::size_t row_start(std::string_view text, std::size_t offset) {
  while (offset > 0 && (text[offset - 1] == '\t' || text[offset - 1] == ' ')) --offset;
  return offset;
}

void read_moves_cell(TextScan& scan, Record& record, Span cell) {
  const std::size_t end = end_of(cell);
  // Undo CSV's doubled quotes in place: "" becomes a quote and a space. That keeps the offsets, and
  // tags and comments tolerate the space.
  for (std::size_t at = scan.text.substr(0, end).find("\"\"", cell.offset); at != kNotFound;
       at = scan.text.substr(0, end).find("\"\"", at + 2))
    edit_text(scan, record)[at + 1] = ' ';
  loose_text::read_moves_in(scan, record, cell);
}

/// Sets the start position from the row's FEN. The column `side` supplies the side to move if the
/// FEN lacks it.
void read_position(const TableLayout& layout, const TableRow& row, Record& record) {
  const Span cell = row.cells[layout.fen.value_or(0)];
  std::string fen(cell_text(record.text, cell));
  if (is_unknown(fen)) return;
  if (layout.side && *layout.side < row.cells.size() && !states_side(fen)) {
    const std::string side = lower_case(cell_text(record.text, row.cells[*layout.side]));
    if (side == "b" || side == "black" || side.starts_with("黑")) fen += " b";
  }
  set_fen(record, fen, cell);
}

/// Reads a row that holds a whole game: its FEN, its moves, and its other cells as tags.
void read_row(TextScan& scan, const TableLayout& layout, Record& record, TableRow row) {
  const std::size_t columns = layout.names.size();
  const bool overflows = std::any_of(
      row.cells.begin() + static_cast<std::ptrdiff_t>(std::min(columns, row.cells.size())),
      row.cells.end(), [&](Span cell) { return !cell_text(scan.text, cell).empty(); });
  if (overflows && layout.moves == columns - 1) {
    // The extra cells are moves that the delimiter separates and that were not put in quotes, so
    // join them again.
    row.cells[columns - 1] = Span::between(row.cells[columns - 1].offset, row.end);
  } else if (overflows || !row.closed || row.cells.size() <= std::max(layout.moves, layout.fen)) {
    const Message why =
        row.closed ? msg::kCsvRowLength(row.cells.size(), columns) : msg::kCsvUnclosedQuote();
    return abandon(record, Code::kBadSyntax, why, Span::between(row.cells[0].offset, row.end));
  }
  row.cells.resize(std::min(columns, row.cells.size()));
  if (layout.fen) read_position(layout, row, record);
  if (layout.moves) read_moves_cell(scan, record, row.cells[*layout.moves]);
  NamedFields fields(record);
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (i == layout.moves || i == layout.fen) continue;
    // A column "game" numbers the games, but in PGN the tag Game names the kind of chess.
    fields.add(same_but_for_case(layout.names[i], "game") ? "GameNumber" : layout.names[i],
               replaced(cell_text(scan.text, row.cells[i]), "\"\"", "\""), row.cells[i]);
  }
}

/// One row of a table that has a move in each row, as data sets for machine learning do.
struct MoveRow {
  Span move;
  std::optional<int> turn;  ///< The row's move number, which may count plies or full moves.
  std::optional<Side> side;
  /// The row's other cells, for the columns whose values differ from row to row.
  std::string comment{};
};

/// Adds the moves to the record, ordered by turn and side whatever the order of the rows.
void add_move_rows(Record& record, std::vector<MoveRow> rows) {
  std::array<int, 2> moves_of_side{};
  for (MoveRow& row : rows) {
    const int count = ++moves_of_side[row.side == Side::kBlack ? 1 : 0];
    if (!row.turn) row.turn = count;
  }
  std::stable_sort(rows.begin(), rows.end(), [](const MoveRow& a, const MoveRow& b) {
    return std::tie(a.turn, a.side) < std::tie(b.turn, b.side);
  });
  NodeId last = kRoot;
  int last_turn = 0;
  Side side = Side::kRed;
  for (const MoveRow& row : rows) {
    const int turn = row.turn.value_or(0);
    if (record.number_doubts.empty() && (turn > last_turn + 1 || row.side.value_or(side) != side))
      doubt_numbers(
          record,
          turn > last_turn + 1 ? msg::kNumberGap(turn, last_turn + 1) : msg::kUnevenMoves(turn),
          row.move);
    const std::string_view word = trim(text_of(record, row.move));
    MovePattern pattern;
    const bool is_move = !word.empty() && scan_move(word, pattern) == word.size();
    last = add_move(record, last, is_move ? pattern : MovePattern(), row.move);
    add_comment(record, last, row.comment);
    last_turn = turn;
    side = opponent(side);
  }
}

std::optional<Side> side_in_cell(std::string_view cell) {
  const std::string word = '|' + case_folded(cell) + '|';
  if (contains("|red|white|đỏ|", word)) return Side::kRed;
  return contains("|black|đen|xanh|", word) ? Side::kBlack : side_for(cell);
}

/// The trimmed text of the row's cell in the column, or "" if there is no such cell.
std::string_view cell_in(std::string_view text, const TableRow& row,
                         std::optional<std::size_t> column) {
  return column && *column < row.cells.size() ? cell_text(text, row.cells[*column]) : "";
}

/// Takes the consecutive rows, from the offset on, that belong to the same game as the first.
std::vector<TableRow> take_rows_of_game(TextScan& scan, const TableLayout& layout, Record& record,
                                        std::size_t offset) {
  std::vector<TableRow> rows;
  for (scan.at = offset; scan.at < scan.text.size();
       scan.at = next_row(scan.text, rows.back().end, layout.delimiter)) {
    TableRow row = split_row(scan.text, scan.at, layout.delimiter);
    const bool belongs =
        rows.empty() ||
        (row.cells.size() > 1 &&
         cell_in(scan.text, row, layout.game) == cell_in(scan.text, rows[0], layout.game) &&
         cell_in(scan.text, row, layout.moves) != layout.names[layout.moves.value_or(0)]);
    if (!belongs) break;
    if (row.cells.size() != layout.names.size())
      abandon(record, Code::kBadSyntax, msg::kCsvRowLength(row.cells.size(), layout.names.size()),
              Span::between(scan.at, row.end));
    rows.push_back(std::move(row));
  }
  return rows;
}

/// Reads one game that has a move in each row, and returns its end.
std::size_t read_move_rows(TextScan& scan, const TableLayout& layout, Record& record,
                           std::size_t offset) {
  const std::vector<TableRow> rows = take_rows_of_game(scan, layout, record, offset);
  if (record.abandoned) return rows.back().end;
  const auto cell = [&](const TableRow& row, std::optional<std::size_t> column) {
    return cell_in(scan.text, row, column);
  };
  std::vector<MoveRow> moves;
  moves.reserve(rows.size());
  for (const TableRow& row : rows)
    moves.push_back({row.cells[layout.moves.value_or(0)], parse_number(cell(row, layout.turn)),
                     side_in_cell(cell(row, layout.side))});
  NamedFields fields(record);
  for (std::size_t i = 0; i < layout.names.size(); ++i) {
    if (i == layout.moves || (i == layout.turn && parse_number(cell(rows[0], i))) ||
        (i == layout.side && moves[0].side))
      continue;
    if (std::all_of(rows.begin(), rows.end(),
                    [&](const TableRow& row) { return cell(row, i) == cell(rows[0], i); })) {
      fields.add(i == layout.game ? "GameNumber" : layout.names[i], cell(rows[0], i),
                 rows[0].cells[i]);
      continue;
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
      std::string& comment = moves[row].comment;
      if (!cell(rows[row], i).empty())
        comment.append(comment.empty() ? "" : "\n")
            .append(layout.names[i])
            .append(": ")
            .append(cell(rows[row], i));
    }
  }
  add_move_rows(record, std::move(moves));
  return rows.back().end;
}

/// Whether the line at the offset can be a row of the table with this layout.
bool is_row(const TableLayout& layout, std::string_view text, std::size_t offset) {
  const std::size_t start = row_start(text, offset);
  const TableRow row = split_row(text, start, layout.delimiter);
  if (row.cells.size() == 1) return text[offset] == '"';
  if (row.cells.size() == layout.names.size()) return true;
  return !begins(text, offset) && !wxf_file::is_format_line(line_at(text, offset));
}

}  // namespace

bool begins(std::string_view text, std::size_t offset) {
  return header_at(text, offset).has_value();
}

bool continues_syntax(TextScan& scan) {
  const auto* const layout = std::any_cast<TableLayout>(&scan.state.carried);
  return layout != nullptr && is_row(*layout, scan.text, scan.at);
}

TextPart read(TextScan& scan, Record& record) {
  std::size_t at = row_start(scan.text, scan.at);
  const auto* layout = std::any_cast<TableLayout>(&scan.state.carried);
  const auto holds_game = [&] {
    const TableRow row = split_row(scan.text, at, layout->delimiter);
    const std::size_t column = layout->moves.value_or(layout->fen.value_or(0));
    return column < row.cells.size() && count_moves(cell_text(scan.text, row.cells[column])) > 0;
  };
  // A row without moves may be a new header, because tables that were joined each keep their own.
  if (layout == nullptr || !holds_game()) {
    const std::optional<HeaderRow> header = header_at(scan.text, scan.at);
    if (header &&
        (layout == nullptr || !is_row(*layout, scan.text, scan.at) ||
         column_named(header->layout, kMovesNames) || column_named(header->layout, kFenNames) ||
         header->layout.names == layout->names)) {
      layout = &scan.state.carried.emplace<TableLayout>(header->layout);
      at = header->end;
    }
  }
  at = next_row(scan.text, at, layout->delimiter);
  const TableRow row = split_row(scan.text, at, layout->delimiter);
  scan.at = next_row(scan.text, row.end, layout->delimiter);
  const bool repeats_header = std::equal(
      row.cells.begin(), row.cells.end(), layout->names.begin(), layout->names.end(),
      [&](Span cell, const std::string& name) { return cell_text(scan.text, cell) == name; });
  if (repeats_header) return {false, scan.at};
  // When a folder is read, skip an index: the files that it lists are read too, so each game would
  // come twice.
  if (at == scan.text.size() || (layout->is_index && !scan.must_hold_game)) return {false, at};
  if (layout->has_one_move_per_row) return {true, read_move_rows(scan, *layout, record, at)};
  read_row(scan, *layout, record, row);
  return {true, row.end, row.closed, !row.closed && scan.text.size() - at < kLongestHeader * 512};
}

}  // namespace xiangqi::csv
