#include "formats/pgn/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "formats/pgn/xqwizard_text.hpp"
#include "formats/program.hpp"
#include "formats/tokens/tag_text.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "notation/fen.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {
namespace {

constexpr std::size_t kWrapColumn = 80;
// XQWizard reads lines of under 255 bytes; no character takes more than twice its UTF-8 there.
constexpr std::size_t kLongestOldLine = 120;

/// The notation and dialect for the moves: what the chosen program needs, or else
/// `record_notation`.
MoveStyle style_for(const Game& game, const WriterSettings& options) {
  switch (options.program) {
    case Program::kXboard: return {Notation::kSan, Dialect::kXboard};
    case Program::kPychess: return {Notation::kSan};
    case Program::kXqwizard:
    case Program::kCcbridge: return {notation_or(options, Notation::kChinese), Dialect::kXqwizard};
    case Program::kAny: break;
  }
  return {record_notation(game, options)};
}

/// The double-byte encoding in which a program from before Unicode will read the output.
Encoding old_encoding(const WriterSettings& options) {
  return options.traditional_only ? Encoding::kBig5 : Encoding::kGbk;
}

void end_line(std::string& text, const ProgramNeeds& needs) {
  if (needs.is_legacy_windows) text += '\r';
  text += '\n';
}

class TagWriter {
 public:
  TagWriter(const Game& game, const WriterSettings& options, MoveStyle style, Output& out)
      : game_(game),
        needs_(needs_of(options.program)),
        old_encoding_(old_encoding(options)),
        style_(style),
        out_(out),
        white_for_red_(style.notation == Notation::kSan && tag(game, "White").empty()) {}

  void write() {
    constexpr std::array<std::string_view, 6> kRoster{"Event", "Site", "Date",
                                                      "Round", "Red",  "Black"};
    const bool western = needs_.is_western;
    if (!western || find("Game") != nullptr)
      add("Game", find("Game") != nullptr ? tag(game_, "Game") : "Chinese Chess");
    for (const std::string_view name : kRoster) {
      if (const Tag* const found = find(name)) add(name, found->value);
    }
    // Text that is no result, such as "adjourned", is kept; the result after the moves stands for
    // it.
    const std::string_view stated = tag(game_, "Result");
    add("Result", is_unknown(stated) || parse_result(stated) ? name(game_.result) : stated);
    for (const Tag& entry : game_.tags) {
      const std::string_view name = entry.name;
      const bool done = name == "Game" || name == "Result" ||
                        std::find(kRoster.begin(), kRoster.end(), entry.name) != kRoster.end();
      if (!done && !describes_file(entry)) add(entry.name, entry.value);
    }
    write_file_tags();
  }

 private:
  /// The game's tag with this name. Null if there is none, or if the tag `describes_file`.
  [[nodiscard]] const Tag* find(std::string_view name) const {
    const auto found = std::find_if(game_.tags.begin(), game_.tags.end(),
                                    [&](const Tag& entry) { return entry.name == name; });
    return found == game_.tags.end() || describes_file(*found) ? nullptr : &*found;
  }

  /// Writes the tags that a reader needs to understand the moves: Variant, FEN, SetUp, Format and
  /// Notation, as far as they apply.
  void write_file_tags() {
    const bool san = style_.notation == Notation::kSan;
    const bool xboard = style_.dialect == Dialect::kXboard;
    if (san && find("Variant") == nullptr) add("Variant", xboard ? "xiangqi" : "Xiangqi");
    if (!game_.bad_fen.empty()) {
      add("FEN", game_.bad_fen);
    } else if (game_.start != Setup::opening()) {
      add("FEN", xboard ? format_fen_with_h_and_e(game_.start) : format_fen(game_.start));
      if (san) add("SetUp", "1");
    }
    if (style_.notation == Notation::kWxf) add("Format", "WXF");
    if (style_.notation == Notation::kIccs) add("Format", "ICCS");
    if (xboard) {
      add("Notation", "xboard");
    } else if (style_.notation == Notation::kUci1 || style_.notation == Notation::kVietnamese ||
               (san && tag(game_, "Event") == "Computer Chess Game")) {
      add("Notation", name(style_.notation));
    }
  }

  void add(std::string_view name, std::string_view value) {
    if (white_for_red_ && name == "Red") name = "White";
    if (white_for_red_ && name == "RedElo" && find("WhiteElo") == nullptr) name = "WhiteElo";
    std::string& text = out_.body.text();
    if (!needs_.is_legacy_windows) {
      ((text += '[').append(name) += ' ') += '"';
      append_tag_value(text, value);
      ((text += '"') += ']') += '\n';
    } else if (append_xqwizard_tag(out_, name, value, old_encoding_)) {
      end_line(text, needs_);
    }
  }

  const Game& game_;
  ProgramNeeds needs_;
  Encoding old_encoding_;
  MoveStyle style_;
  Output& out_;
  /// True if the tags Red and RedElo are written as White and WhiteElo, as in Western chess.
  bool white_for_red_;
};

/// Writes a game's moves with one full move on each line, as Chinese books print them. Each
/// variation starts on a new line, and its moves are not split into lines of their own.
class MoveWriter : public PositionKeeper {
 public:
  MoveWriter(const Game& game, const WriterSettings& options, MoveStyle style, Output& out)
      : PositionKeeper(game, start_position(game)),
        needs_(needs_of(options.program)),
        old_encoding_(old_encoding(options)),
        style_(style),
        out_(out),
        text_(out.body.text()),
        line_(text_.size()),
        is_free_flowing_(options.program == Program::kPychess) {}

  void write(Result result) {
    comment(notes_of(game(), kRoot).comment);
    walk_tree(game(), write_bare_moves(), *this);
    if (is_free_flowing_) {
      separate();
    } else {
      new_line();
    }
    text_ += name(result);
    end_line(text_, needs_);
    end_line(text_, needs_);
  }

  void move(NodeId id) {
    const Notes& notes = notes_of(game(), id);
    // The turn is counted, because after a bad move there is no position to tell it.
    const Setup& start = game().start;
    const int plies_before = ply() - 1 + (start.side_to_move == Side::kRed ? 0 : 1);
    const bool red = plies_before % 2 == 0;
    const Node& node = game().nodes[id];
    bool begins_line = red && depth() == 0 && !is_free_flowing_;
    if (!notes.comment_before.empty()) {
      if (std::exchange(begins_line, false)) new_line();
      write_comment(notes.comment_before);
    }
    // What parts it from the last, its number and the move are appended at once.
    std::array<char, 24 + kLongestMove> word;  // NOLINT(*-member-init): clearing it would be felt.
    char* end = put_separator(word.data(), begins_line);
    if (red || needs_number_) end = put_number(end, start.move_number + plies_before / 2, red);
    if (node.legal) end = put_move(end, position(), node.move, style_);
    text_.append(word.data(), static_cast<std::size_t>(end - word.data()));
    if (!node.legal) text_ += game().bad_moves.at(id);
    needs_number_ = false;
    for (const int nag : notes.nags) {
      separate();
      text_.append("$").append(std::to_string(nag));
    }
    comment(notes.comment);
  }

  bool advance_past(NodeId id) { return advance_past_even_if_bad(id); }

  bool open(NodeId first) {
    if (depth() == 0) new_line();
    separate();
    text_ += '(';
    needs_number_ = true;
    return PositionKeeper::open(first);
  }

  void close() {
    if (text_.size() - line_ > kLongestOldLine) new_line();
    text_ += ')';
    PositionKeeper::close();
    if (depth() == 0) new_line();
    needs_number_ = true;
  }

 private:
  /// Writes "12. " for Red or "12... " for Black, and returns the end of that text.
  XIANGQI_ALWAYS_INLINE static char* put_number(char* out, int number, bool red) {
    out = std::to_chars(out, out + 11, number).ptr;
    if (!red) out = std::copy_n("..", 2, out);
    return std::copy_n(". ", 2, out);
  }

  /// Most games have no notes or variations, and then their lines are too short to wrap. So as long
  /// as that lasts, many moves are appended at once. Returns the first move that is left.
  NodeId write_bare_moves() {
    const Node* const nodes = game().nodes.data();
    const auto is_bare = [&](NodeId id) {
      return id != kRoot && (nodes[id].notes | nodes[id].alternative) == 0 && nodes[id].legal;
    };
    NodeId id = nodes[kRoot].next;
    if (is_free_flowing_ || needs_.is_legacy_windows || !is_bare(id)) return id;
    move(id);
    std::array<char, 2048> lines;  // NOLINT(*-member-init): clearing it would be felt.
    for (advance_past(id), id = nodes[id].next; is_bare(id);) {
      char* end = lines.data();
      for (; is_bare(id) && end < &lines.back() - 2 * kLongestMove;
           advance_past(id), id = nodes[id].next) {
        if (position().side_to_move() == Side::kRed) {
          *end++ = '\n';
          line_ = text_.size() + static_cast<std::size_t>(end - lines.data());
          end = put_number(end, position().move_number(), true);
        } else {
          *end++ = ' ';
        }
        end = put_move(end, position(), nodes[id].move, style_);
      }
      text_.append(lines.data(), static_cast<std::size_t>(end - lines.data()));
    }
    return id;
  }

  /// Ends the current line of output, unless that line is empty.
  void new_line() {
    if (text_.size() > line_) end_line(text_, needs_);
    line_ = text_.size();
  }

  /// Writes what must come before the next word, which the caller appends.
  char* put_separator(char* out, bool begins_line) {
    if (text_.size() == line_) return out;
    if (begins_line || text_.size() - line_ > kWrapColumn) {
      line_ = text_.size() + (needs_.is_legacy_windows ? 2 : 1);
      if (needs_.is_legacy_windows) *out++ = '\r';
      *out++ = '\n';
    } else if (text_.back() != '(') {
      *out++ = ' ';
    }
    return out;
  }

  /// Appends what must come before the next word: see `put_separator`.
  void separate() {
    std::array<char, 2> separator{};
    text_.append(separator.data(), put_separator(separator.data(), false));
  }

  /// Calls `write_comment` unless the comment is empty.
  void comment(const std::string& plain) {
    if (!plain.empty()) write_comment(plain);
  }

  void write_comment(const std::string& plain) {
    separate();
    text_ += '{';
    if (needs_.is_legacy_windows) {
      line_ = append_xqwizard_comment(out_, plain, line_, old_encoding_);
    } else {
      const std::string escaped = escape_comment(plain);
      if (const std::size_t last = escaped.rfind('\n'); last != kNotFound)
        line_ = text_.size() + last + 1;
      text_ += escaped;
    }
    text_ += '}';
    needs_number_ = true;
  }

  ProgramNeeds needs_;
  Encoding old_encoding_;
  MoveStyle style_;
  Output& out_;
  std::string& text_;
  /// The offset in `text_` where the current line of output begins.
  std::size_t line_;
  bool is_free_flowing_;  // True if a full move does not start a new line.
  /// True if the next move needs its number even if it is Black's, as after a comment or a
  /// variation.
  bool needs_number_ = true;
};

}  // namespace

void write(const Game& game, const WriterSettings& options, Output& out) {
  const MoveStyle style = style_for(game, options);
  TagWriter(game, options, style, out).write();
  end_line(out.body.text(), needs_of(options.program));
  MoveWriter(game, options, style, out).write(game.second_result.value_or(game.result));
}

}  // namespace xiangqi::pgn
