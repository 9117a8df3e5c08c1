#include "formats/dhtmlxq/writer.hpp"

#include <array>
#include <iterator>

#include <fmt/format.h>

#include "formats/common/stored_game.hpp"
#include "formats/dhtmlxq/board.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/losses.hpp"
#include "rules/geometry.hpp"
#include "text/strings.hpp"

namespace xiangqi::dhtmlxq {
namespace {

void append_point(std::string& digits, Point point) {
  digits += static_cast<char>('0' + point.file());
  digits += static_cast<char>('9' - point.rank());
}

void append_field(std::string& text, std::string_view name, std::string_view value) {
  fmt::format_to(std::back_inserter(text), "[DhtmlXQ_{0}]{1}[/DhtmlXQ_{0}]\n", name, value);
}

/// The text to write for the byte at the offset. The output is pasted into web pages, so a byte
/// that HTML or the viewer would act on becomes a character reference.
std::string_view escaped(std::string_view text, std::size_t offset) {
  const char next = offset + 1 < text.size() ? text[offset + 1] : ' ';
  switch (text[offset]) {
    case '\x1B': return "&#27;";  // A raw ESC could be read back as a colour code.
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '&': return is_letter(next) || next == '#' ? "&amp;" : "&";
    case '\\': return next == 'u' ? "&#92;" : "\\";
    default: return text.substr(offset, 1);
  }
}

/// Escapes a tag's value or a comment. The viewer has no escape for "[DhtmlXQ" or for "||", its
/// line break, so a space is put inside those and the change is reported.
std::string field_value(std::string_view text, bool comment, Output& out) {
  std::string value;
  bool changed = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const std::string_view rest = text.substr(i + 1);
    const bool bracket =
        c == '[' && same_but_for_case(rest.substr(rest.starts_with('/') ? 1 : 0, 7), "DhtmlXQ");
    const bool bars = comment && c == '|' && (rest.starts_with('|') || rest.starts_with('\n'));
    if (is_line_break(c)) {
      value += comment ? "||" : " ";
    } else {
      value += escaped(text, i);
    }
    if (bracket || bars) value += ' ';
    changed = changed || bracket || bars || (is_line_break(c) && !comment);
  }
  if (changed) lose(out, msg::kLostDhtmlxqMarks());
  return value;
}

/// A visitor for `walk_tree` that builds the move and comment fields. It numbers the variations in
/// the order in which they open.
class LineCollector {
 public:
  LineCollector(const Game& game, Output& out) : game_(game), out_(out) { add_comment(kRoot); }

  void move(NodeId id) {
    append_point(lines_[at_.line].digits, game_.nodes[id].move.from);
    append_point(lines_[at_.line].digits, game_.nodes[id].move.to);
    ++at_.ply;
    add_comment(id);
  }
  bool open(NodeId /*first*/) {
    outer_.push_back(at_);
    lines_.push_back({fmt::format("move_{}_{}_{}", at_.line, at_.ply, lines_.size()), ""});
    at_ = {lines_.size() - 1, at_.ply - 1};
    return true;
  }
  void close() {
    at_ = outer_.back();
    outer_.pop_back();
  }
  static bool advance_past(NodeId /*id*/) { return true; }

  void append_to(std::string& text) const {
    for (const MoveField& line : lines_) append_field(text, line.name, line.digits);
    text += comments_;
  }

 private:
  struct MoveField {
    std::string name;
    std::string digits;
  };
  struct LineAndPly {
    std::size_t line = 0;
    int ply = 0;
  };

  void add_comment(NodeId id) {
    const std::string comment = plain_comment(game_, id, out_);
    if (comment.empty()) return;
    append_field(comments_,
                 at_.line == 0 ? fmt::format("comment{}", at_.ply)
                               : fmt::format("comment{}_{}", at_.line, at_.ply),
                 field_value(comment, true, out_));
  }

  const Game& game_;
  Output& out_;
  std::vector<MoveField> lines_{{"movelist", ""}};
  std::string comments_;
  LineAndPly at_;
  /// Where each enclosing line was left for a variation, the innermost last.
  std::vector<LineAndPly> outer_;
};

}  // namespace

void write(const Game& game, const WriterSettings& options, Output& out) {
  std::string start;
  for (const std::optional<Point> point : fill_slots(game.start)) {
    if (point) append_point(start, *point);
    if (!point) start += "99";
  }
  std::string& text = out.body.text();
  text += "[DhtmlXQ]\n";
  std::vector<std::string_view> kept;
  for (const auto& [field, name] : kFieldNames) {
    if (!tag(game, name).empty())
      append_field(text, field, field_value(tag(game, name), false, out));
    kept.push_back(name);
  }
  lose_other_tags(game, kept, out);
  const auto results = options.traditional_only ? std::array{"未知", "紅勝", "黑勝", "和棋"}
                                                : std::array{"未知", "红胜", "黑胜", "和棋"};
  append_field(text, "result", results[ix(game.result)]);
  append_field(text, "binit", start);
  // The side to move normally follows from the first move. Only a position with Black to move and
  // no moves needs a "fen" field, which dpxq.com's viewer does not read.
  if (game.start.side_to_move == Side::kBlack && game.nodes[kRoot].next == kRoot) {
    append_field(text, "fen", format_fen(game.start));
  } else {
    lose_counters(game, out);
  }
  LineCollector lines(game, out);
  walk_tree(game, game.nodes[kRoot].next, lines);
  lines.append_to(text);
  text += "[/DhtmlXQ]\n";
}

}  // namespace xiangqi::dhtmlxq
