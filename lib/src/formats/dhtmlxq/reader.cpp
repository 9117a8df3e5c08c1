#include "formats/dhtmlxq/reader.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "formats/common/stored_game.hpp"
#include "formats/common/unclaimed_text.hpp"
#include "formats/dhtmlxq/board.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/unwrap/markup.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "notation/resolve.hpp"
#include "text/strings.hpp"

namespace xiangqi::dhtmlxq {
namespace {

/// The numbers after the prefix in a field name such as "move_0_2_1" or "comment2_3". Empty if the
/// name has another form.
std::vector<int> numbers_after(std::string_view name, std::string_view prefix) {
  std::vector<int> numbers;
  if (!name.starts_with(prefix)) return numbers;
  for (std::size_t at = prefix.size(); at <= name.size();) {
    const std::size_t end = std::min(name.find('_', at), name.size());
    const std::optional<int> number = parse_number(name.substr(at, end - at));
    if (!number) return {};
    numbers.push_back(*number);
    at = end + 1;
  }
  return numbers;
}

/// Parses the field "result", which may also be W, L or D for Red's win, loss or draw.
Result result_for(std::string_view value) {
  if (value == "W" || value == "L") return value == "W" ? Result::kRedWins : Result::kBlackWins;
  return value == "D" ? Result::kDraw : parse_result(value).value_or(Result::kUnknown);
}

/// The UTF-16 code unit of the escape \uXXXX at the offset, if one stands there.
std::optional<char32_t> unit_at(std::string_view text, std::size_t offset) {
  constexpr std::size_t kSize = 6;
  const std::string_view escape = text.substr(std::min(offset, text.size()), kSize);
  std::uint32_t unit = 0;
  const bool found = escape.size() == kSize && escape.starts_with("\\u") &&
                     std::from_chars(escape.data() + 2, escape.data() + kSize, unit, 16).ptr ==
                         escape.data() + kSize;
  return found ? std::optional(unit) : std::nullopt;
}

/// Decodes \uXXXX, or a surrogate pair of two such escapes, at the offset.
Entity escape_at(std::string_view text, std::size_t offset) {
  const char32_t first = unit_at(text, offset).value_or(0);
  const char32_t second = unit_at(text, offset + 6).value_or(0);
  const bool is_pair = (first & 0xFC00U) == 0xD800 && (second & 0xFC00U) == 0xDC00;
  if (first == 0 || (!is_pair && (first & 0xF800U) == 0xD800)) return {};
  Entity escape{is_pair ? 12U : 6U};
  append_utf8(escape.text,
              is_pair ? 0x10000 + ((first & 0x3FFU) << 10U | (second & 0x3FFU)) : first);
  return escape;
}

/// A field's text with \uXXXX escapes and references such as &lt; decoded.
std::string unescaped(std::string_view value) {
  std::string plain;
  for (std::size_t at = 0; at < value.size();) {
    Entity escape;
    if (value[at] == '&') escape = entity_at(value, at);
    if (value[at] == '\\') escape = escape_at(value, at);
    if (escape.size == 0) plain += value[at];
    plain += escape.text;
    at += std::max<std::size_t>(escape.size, 1);
  }
  return plain;
}

/// Turns a board's fields into a game. "movelist" is line 0. "move_P_S_N" is line N, whose first
/// move replaces ply S of line P, and "commentN_S" belongs to ply S of line N. Plies are counted
/// from the start of the game.
class BoardReader {
 public:
  BoardReader(const BoardFields& board, Record& record) : board_(board), record_(record) {}

  void read() {
    read_tags();
    read_start();
    read_lines();
    read_comments();
    report_unread_fields();
    take_side_from_first_move(record_);
  }

 private:
  /// The main line or a variation, which other fields refer to by its number.
  struct NumberedLine {
    int first_ply = 1;
    NodeId parent = kRoot;  // The move that the line's first move follows.
    std::vector<NodeId> nodes;
  };

  /// Reports a syntax error in the record. Reading goes on.
  void fail(Message message, Span span) {
    report(record_, Severity::kError, Code::kBadSyntax, std::move(message), span);
  }

  [[nodiscard]] const Field& field_named(std::string_view name) const {
    static const Field none;
    const auto found = board_.by_name.find(name);
    return found == board_.by_name.end() ? none : *found->second;
  }
  [[nodiscard]] Span span_of(std::string_view name) const { return field_named(name).span; }
  [[nodiscard]] std::string value_of(std::string_view name) const {
    return unescaped(trim_ascii(field_named(name).value));
  }

  void read_tags() {
    for (const auto& [field, name] : kFieldNames) {
      const bool short_name = field.ends_with("name");
      const std::string_view player = short_name ? field.substr(0, field.size() - 4) : "";
      if (short_name && value_of(player) == value_of(field)) continue;
      add_field(record_,
                short_name && value_of(player).empty() ? name.substr(0, player.size()) : name,
                value_of(field));
    }
    const std::string result = value_of("result");
    add_result(record_, result_for(result));
    if (result_for(result) == Result::kUnknown && !is_open_result(result))
      add_field(record_, "Result", result);
    record_.result_span = span_of("result");
  }

  /// Calls `take(digits, span)` for each group of `size` digits in the field. Returns false if the
  /// value is not made of such groups, or if `take` returns false.
  template <class Take>
  bool for_each_group(const Field& field, std::size_t size, Take&& take) {
    std::string digits;
    std::size_t begin = 0;
    for (std::size_t at = 0; at < field.value.size(); ++at) {
      const char c = field.value[at];
      if (is_space(c)) continue;
      if (!is_digit(c)) return false;
      if (digits.empty()) begin = at;
      digits += c;
      if (digits.size() < size) continue;
      if (!take(digits, part_of(field, begin, at + 1))) return false;
      digits.clear();
    }
    return digits.empty();
  }

  /// The span in the text of a part of the field's value. If the value was joined from a script's
  /// strings, it is the span of the whole expression.
  static Span part_of(const Field& field, std::size_t begin, std::size_t end) {
    return field.span.size == field.value.size()
               ? Span::between(field.span.offset + begin, field.span.offset + end)
               : field.span;
  }

  /// The point for two digits: its file, and its row from Black's side. Nothing for file 9, as in
  /// the "99" of a captured piece.
  static std::optional<Point> point_for(std::string_view digits) {
    return digits[0] == '9' ? std::nullopt
                            : std::optional(Point(digits[0] - '0', 9 - (digits[1] - '0')));
  }

  /// Sets the start position from the field "fen", or else from "binit", which has two digits for
  /// each of the 32 pieces.
  void read_start() {
    if (!value_of("fen").empty()) return set_fen(record_, value_of("fen"), span_of("fen"));
    if (value_of("binit").empty()) return;
    record_.start = {};
    record_.start_span = span_of("binit");
    std::size_t slot = 0;
    const bool read = for_each_group(field_named("binit"), 2, [&](std::string_view digits, Span) {
      const std::optional<Point> point = point_for(digits);
      if (slot == kPieceSlots || (point && record_.start[*point])) return false;
      if (point) record_.start[*point] = piece_in_slot(slot);
      ++slot;
      return true;
    });
    if (!read || slot != kPieceSlots) {
      abandon(record_, Code::kBadFen, msg::kDhtmlxqBadStart(), record_.start_span);
    }
  }

  /// Adds the field's moves after `line.parent`, and stores the line in `lines_` under `number`.
  void read_line(int number, NumberedLine line, const Field& field) {
    NodeId last = line.parent;
    const Span value = field.span;
    std::size_t end = value.offset;
    const bool read = for_each_group(field, 4, [&](std::string_view digits, Span span) {
      const std::optional<Point> from = point_for(digits);
      const std::optional<Point> to = point_for(digits.substr(2));
      if (!from || !to || record_.abandoned) return false;
      line.nodes.push_back(last = add_move(record_, last, Move{*from, *to}, span));
      if (value.size == field.value.size()) end = end_of(span);
      return true;
    });
    // The unreadable rest becomes one bad node, which ends only this line of play.
    if (!read) add_move(record_, last, MovePattern(), Span::between(end, end_of(value)));
    lines_.emplace(number, std::move(line));
  }

  /// Adds the main line and all the variations to the record.
  void read_lines() {
    read_line(0, {}, field_named("movelist"));
    // A line whose parent comes later in the file waits for it.
    std::multimap<int, const Field*> waiting;
    for (const Field& field : board_.fields) {
      const std::vector<int> numbers = numbers_after(field.name, "move_");
      if (numbers.size() != 3) continue;
      waiting.emplace(numbers[0], &field);
      if (!lines_.contains(numbers[0])) continue;
      for (std::vector<int> ready{numbers[0]}; !ready.empty();) {
        const auto child = waiting.lower_bound(ready.back());
        if (child == waiting.end() || child->first != ready.back()) {
          ready.pop_back();
          continue;
        }
        if (const std::optional<int> added = attach(*child->second)) ready.push_back(*added);
        waiting.erase(child);
      }
    }
    if (!waiting.empty()) report_orphan(*waiting.begin()->second);
  }

  /// Adds a variation whose parent line has been read. Returns its number, or nothing if it has no
  /// valid place.
  std::optional<int> attach(const Field& field) {
    const std::vector<int> numbers = numbers_after(field.name, "move_");
    const NumberedLine& parent = lines_.at(numbers[0]);
    const int index = numbers[1] - parent.first_ply;
    if (index < 0 || index >= static_cast<int>(parent.nodes.size()) ||
        lines_.contains(numbers[2])) {
      report_orphan(field);
      return std::nullopt;
    }
    read_line(
        numbers[2],
        {numbers[1], record_.written[parent.nodes[static_cast<std::size_t>(index)]].parent, {}},
        field);
    return numbers[2];
  }

  /// Reports a variation that has no place in the tree. Only the first such variation is reported.
  void report_orphan(const Field& field) {
    if (std::exchange(has_orphan_, true)) return;
    fail(msg::kDhtmlxqStrayVariation(field.name), field.span);
  }

  void read_comments() {
    for (const Field& field : board_.fields) {
      const std::vector<int> numbers = numbers_after(field.name, "comment");
      if (numbers.empty() || numbers.size() > 2) continue;
      // A comment on a ply that does not exist goes to the nearest move that does.
      NodeId node = kRoot;
      if (const auto line = lines_.find(numbers.size() == 2 ? numbers[0] : 0);
          line != lines_.end()) {
        const int index = std::min(numbers.back() - line->second.first_ply,
                                   static_cast<int>(line->second.nodes.size()) - 1);
        node =
            index < 0 ? line->second.parent : line->second.nodes[static_cast<std::size_t>(index)];
      }
      add_comment(record_, node, unescaped(replaced(field.value, "||", "\n")));
    }
  }

  /// Reports a move list or start position that is given twice, and the first unknown field that
  /// seems to hold moves or a comment. Other repeated header fields become comments.
  void report_unread_fields() {
    for (const Field* field : board_.repeats) {
      if (field->name == "movelist" || field->name == "binit" || field->name == "fen") {
        return fail(msg::kDhtmlxqFieldTwice(field->name), field->span);
      }
      if (!field->name.starts_with("comment") && !field->name.starts_with("move_"))
        add_comment(record_, kRoot, field->name + ": " + unescaped(field->value));
    }
    for (const Field& field : board_.fields) {
      const auto is_its_name = [&](const FieldName& known) { return known.field == field.name; };
      const std::size_t comment_numbers = numbers_after(field.name, "comment").size();
      const bool is_read = field.name == "movelist" || field.name == "fen" ||
                           numbers_after(field.name, "move_").size() == 3 || comment_numbers == 1 ||
                           comment_numbers == 2 ||
                           std::any_of(kFieldNames.begin(), kFieldNames.end(), is_its_name);
      if (is_read) continue;
      // Unknown fields usually configure the viewer and are ignored. Warn only if one seems to hold
      // moves or a comment.
      const bool has_moves =
          field.name.starts_with("move") || find_two_moves(field.value, 0, field.value.size());
      if (!has_moves && !field.name.starts_with("comment")) continue;
      report(record_, Severity::kWarning, has_moves ? Code::kIgnoredMoves : Code::kIgnoredText,
             msg::kDhtmlxqUnknownField(field.name), field.span);
      return;
    }
  }

  const BoardFields& board_;
  Record& record_;
  std::unordered_map<int, NumberedLine> lines_;
  bool has_orphan_ = false;
};

/// Reports a board as damaged if it is never closed, or lacks the moves that it should have.
void report_missing_parts(const BoardFields& board, Record& record) {
  const auto length = board.by_name.find("length");
  const bool has_moves = board.by_name.contains("movelist");
  const bool has_start = board.by_name.contains("binit") || board.by_name.contains("fen");
  if (board.opened && !board.closed) {
    report_damage(record, board.end, msg::kDhtmlxqUnclosedBoard());
  } else if (!has_moves && length != board.by_name.end() &&
             parse_number(trim_ascii(length->second->value)) > 0) {
    report_damage(record, length->second->span.offset, msg::kDhtmlxqLengthWithoutMoves());
  } else if (!board.opened && !has_moves && !has_start) {
    report_damage(record, board.end, msg::kDhtmlxqNoGame());
  }
}

/// The moves of a game, indexed so that a move written in a page's text can be recognised as one of
/// them. The match is approximate, as it ignores whose move it is and when.
class GameMoveIndex {
 public:
  explicit GameMoveIndex(const Record& record) : record_(record), boards_{record.start} {
    walk_tree(record, record.nodes[kRoot].next, *this);
  }

  // These four are for `walk_tree`. The moves have not been checked yet, so they are made on a bare
  // `Setup`, which allows any move.
  void move(NodeId id) { add(boards_.back()[record_.nodes[id].move.from], record_.nodes[id].move); }
  bool open(NodeId /*first*/) {
    boards_.push_back(boards_.back());
    return true;
  }
  void close() { boards_.pop_back(); }
  bool advance_past(NodeId id) {
    const auto [from, to] = record_.nodes[id].move;
    boards_.back()[to] = std::exchange(boards_.back()[from], Piece());
    return true;
  }

  /// Whether the written move may be one of the game's moves.
  [[nodiscard]] bool has(const MovePattern& move) const {
    if ((move.traits & trait::kRelative) == 0)
      return keys_.contains(key(0, move.to_file, move.to_rank, 0));
    return keys_.contains(key(ix(move.kind), move.tandem == Tandem::kAny ? move.file : kNotGiven,
                              static_cast<int>(move.direction) + 1, move.number));
  }

 private:
  /// Packs a move into a key. Each move is stored by its target point (with kind 0), and by its
  /// piece, file, direction and number.
  static std::size_t key(std::size_t kind, int a, int b, int c) {
    return kind << 24U | ix(a) << 16U | ix(b) << 8U | ix(c);
  }

  void add(Piece piece, Move move) {
    keys_.insert(key(0, move.to.file(), move.to.rank(), 0));
    const Side side = piece.side();
    const int ranks = (move.to.rank() - move.from.rank()) * forward(side);
    const int number =
        move.from.file() == move.to.file() ? distance(ranks, 0) : file_number(side, move.to.file());
    for (const int file : {file_number(side, move.from.file()), int{kNotGiven}})
      keys_.insert(key(ix(piece.kind()), file, std::clamp(ranks, -1, 1) + 1, number));
  }

  const Record& record_;
  std::vector<Setup> boards_;  // The board of each open line, the innermost last.
  std::unordered_set<std::size_t> keys_;
};

/// The first move in the page's text that is not in the game, provided that there are at least two
/// such moves.
std::optional<Span> find_other_moves(const BoardFields& board, const Record& record) {
  std::optional<GameMoveIndex> known;
  std::optional<Span> first;
  for (const Span gap : board.around) {
    const std::size_t end = end_of(gap);
    for (auto move = find_unmistakable_move(record.text, gap.offset, end); move;
         move = find_unmistakable_move(record.text, end_of(move->span), end)) {
      if (!known) known.emplace(record);
      if (known->has(move->pattern)) continue;
      if (first) return first;
      first = move->span;
    }
  }
  return std::nullopt;
}

/// Finds a long run of digits around the board, which may be its moves in a script that we do not
/// understand.
std::optional<Span> find_digit_list(const BoardFields& board, std::string_view text) {
  constexpr std::size_t kDigitsOfFourMoves = 16;
  for (const Span gap : board.around) {
    std::size_t run = 0;
    for (std::size_t at = gap.offset; at < end_of(gap); ++at) {
      run = is_digit(text[at]) ? run + 1 : 0;
      if (run == kDigitsOfFourMoves) return Span::between(at + 1 - run, at + 1);
    }
  }
  return std::nullopt;
}

/// Skips white space, entities and tags such as <br>, which a page puts between fields.
std::size_t skip_markup(std::string_view text, std::size_t at) {
  for (;;) {
    at = skip_blank(text, at);
    const std::size_t size = at < text.size() ? entity_at(text, at).size : 0;
    const std::size_t end = size != 0 ? at + size : end_of_markup(text, at);
    if (end == 0) return at;
    at = end;
  }
}

/// Warns of text between the board's fields, and of moves around the board that were not read.
void report_text_around_board(const BoardFields& board, Record& record) {
  const std::size_t findings = record.findings.size();
  for (const Span gap : board.closed ? board.inside : std::vector<Span>()) {
    const std::string_view text = record.text.substr(0, end_of(gap));
    const std::size_t begin = skip_markup(text, gap.offset);
    // Ignore the quotes, plus signs and \r\n with which a script joins the fields.
    if (text.find_first_not_of(" \t\r\n'\"+;\\rn", begin) != kNotFound)
      report_skipped_text(record, Span::between(begin, text.size()));
    if (record.findings.size() > findings) break;
  }
  if (!board.in_page) {
    for (const Span gap : board.around) check_surrounding_post(record, gap);
    return;
  }
  std::optional<Span> moves = find_other_moves(board, record);
  if (!moves && record.nodes.size() == 1) moves = find_digit_list(board, record.text);
  if (moves) {
    report(record, Severity::kWarning, Code::kIgnoredMoves, msg::kMovesBesideBoard(), *moves);
  }
}

}  // namespace

TextPart read(TextScan& scan, Record& record) {
  const BoardFields board = collect_board(scan, record);
  const bool is_cut = board.opened && !board.closed && scan.at == scan.text.size();
  const bool is_game = !board.fields.empty() || record.abandoned || is_cut;
  if (is_game) {
    BoardReader(board, record).read();
    report_missing_parts(board, record);
  }
  report_text_around_board(board, record);
  // In a page the game is not yet complete, because a script with its moves may follow.
  return {is_game, board.end, board.closed && !board.in_page};
}

}  // namespace xiangqi::dhtmlxq
