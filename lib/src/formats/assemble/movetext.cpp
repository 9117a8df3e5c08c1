#include "formats/assemble/movetext.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "formats/assemble/numbering.hpp"
#include "formats/common/unread.hpp"
#include "formats/pgn/plain_moves.hpp"
#include "formats/text_scan.hpp"
#include "formats/tokens/prose.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

bool ends_word(char32_t folded) {
  return is_space(folded) || is_separator(folded) || is_one_of(U"{}()（", folded);
}

/// Whether the character closes a comment that `open` began. Typists mix the two widths of
/// parenthesis.
bool closes(char32_t open, char32_t code) {
  if (open == '{') return code == '}';
  if (open == U'｛') return fold(code) == '}';
  return code == ')' || code == U'）';
}

}  // namespace

// Moves, and the signs between them.
//
inline bool MovetextReader::read_line_break() {
  const bool has_text = cursor_.at > cursor_.line && byte_at(text_, cursor_.line) > ' ' &&
                        byte_at(text_, cursor_.line) < 0x80;
  cursor_.after_blank_line =
      !has_text && cursor_.is_first_on_line() && skip_spaces(text_, cursor_.line) == cursor_.at;
  if (text_[cursor_.at++] == '\r' && cursor_.at < text_.size() && text_[cursor_.at] == '\n')
    ++cursor_.at;
  cursor_.line = cursor_.at;
  return cursor_.summary.has_tags || !next_game_.numbering_restarts();
}

void MovetextReader::add(const MovePattern& pattern, std::size_t end) {
  assert(cursor_.at <= end && end <= text_.size());
  cursor_.last = add_move(record_, cursor_.last, pattern, Span::between(cursor_.at, end));
  cursor_.at = end;
  if (std::exchange(cursor_.awaiting_first_move, false))
    add_comment_before(record_, cursor_.last, std::exchange(cursor_.comment_before, {}));
}

bool MovetextReader::read_move() {
  MovePattern pattern;
  const std::size_t size = scan_move(text_.substr(cursor_.at), pattern);
  if (size == 0) return false;
  if (cursor_.variations.empty() && (commentary_.is_open() || cursor_.has_moves())) {
    if (cursor_.is_first_on_line() && commentary_.read_quotation()) return true;
    if (commentary_.is_open()) commentary_.close(true);
  }
  if (cursor_.variations.empty()) commentary_.forget_result();
  add(pattern, cursor_.at + size);
  if (cursor_.last == kRoot) return true;  // The game is past its limit.
  read_plain_moves(record_, text_, cursor_);
  cursor_.last = static_cast<NodeId>(record_.nodes.size() - 1);
  return true;
}

MovetextSummary MovetextReader::read() {
  while (cursor_.at < text_.size()) {
    const char c = text_[cursor_.at];
    if (c == ' ') {
      ++cursor_.at;
    } else if (is_line_break(c)) {
      if (!read_line_break()) break;
    } else if (const std::size_t end = after_plain_number(text_, cursor_.at); end != cursor_.at) {
      cursor_.at = end;
    } else if (c == '[' ? !read_tag() : !read_move() && !read_token()) {
      break;
    }
  }
  finish();
  return cursor_.summary;
}

void MovetextReader::finish() {
  cursor_.summary.end = cursor_.at;
  commentary_.finish();
  if (!cursor_.variations.empty()) {
    // An unreadable node marks the parenthesis that was never closed.
    cursor_.last = cursor_.variations.front().resume;
    cursor_.at = cursor_.variations.front().open;
    cursor_.awaiting_first_move = false;
    add({}, cursor_.at + 1);
  } else if (cursor_.bounds == Bounds::kWxfFile && !cursor_.summary.finished) {
    cursor_.at = end_of(record_.written.back().span);
    add({}, cursor_.at);
  }
}

/// In PGN a comment may quote JSON. A real record has braces inside it, which a comment has not.
bool MovetextReader::is_plain_comment() const {
  if (!cursor_.summary.has_tags || text_[cursor_.at] != '{') return false;
  const std::size_t brace = text_.find_first_of("{}", cursor_.at + 1);
  return brace != kNotFound && text_[brace] == '}';
}

bool MovetextReader::read_token() {
  const Character next = folded_at(text_, cursor_.at);
  if (next.code == '[') return read_tag();
  if (result_at(text_, cursor_.at)) {
    // "和棋，……" may open a sentence in the middle of the game.
    const bool is_score = is_digit(next.code) || next.code == '*' || next.code == U'½';
    if (!is_score && cursor_.variations.empty() && commentary_.in_quotation() && commentary_.read())
      return true;
    if (is_score || !cursor_.variations.empty() ||
        !cursor_.numbering().fits(loose_text::next_number(text_, cursor_.at)))
      return read_result();
  }
  if (record_begins(cursor_.scan, cursor_.at) && cursor_.bounds != Bounds::kClosed &&
      !is_plain_comment())
    return false;
  if (is_digit(next.code) || next.code == '.' || next.code == U'…') {
    read_number_or_filler();
    return true;
  }
  return read_sign(next.code, next.size);
}

bool MovetextReader::read_sign(char32_t sign, std::size_t size) {
  switch (sign) {
    case '{':
    case U'（':
      if (sign == '{' && cursor_.bounds != Bounds::kClosed && cursor_.is_first_on_line() &&
          cursor_.has_moves() && !is_plain_comment() && document_begins(cursor_.scan, cursor_.at) &&
          find_trace(text_, cursor_.at, line_end(text_, cursor_.at)))
        return false;
      read_comment(sign, size);
      return true;
    case '}': return read_close_brace(size);
    case '(': read_parenthesis(); return true;
    case ')': close_variation(); return true;
    case ';':
      if (commentary_.semicolon_parts_moves(size)) {
        cursor_.at += size;
      } else {
        read_line_comment(size);
      }
      return true;
    case '|': return read_column_sign(size) || read_unreadable();
    case '!':
    case '?': read_marks(); return true;
    case '$': return read_nag(size) || read_unreadable();
    case '%':
      if (!cursor_.is_first_on_line() || skip_spaces(text_, cursor_.line) != cursor_.at) break;
      read_line_comment(size);
      return true;
    case 0:
    case 0x1A: return read_padding();
    default: break;
  }
  if (!is_separator(sign)) return read_evaluation() || read_wxf_aside() || read_unreadable();
  cursor_.at += size;
  return true;
}

/// Padding ends a file; in the middle of a line it may stand where moves were.
bool MovetextReader::read_padding() {
  const std::size_t end =
      std::min(text_.find_first_not_of(std::string_view("\0\x1A", 2), cursor_.at), text_.size());
  if (end < text_.size() && !is_line_break(text_[end]) && !opens_tag(text_, end) &&
      !record_begins(cursor_.scan, end))
    add({}, end);
  cursor_.at = end;
  return true;
}

/// A sign such as ±, or the mark of a footnote.
bool MovetextReader::read_evaluation() {
  if (const auto sign =
          cursor_.awaiting_first_move ? evaluation_at(text_, cursor_.at) : std::nullopt) {
    cursor_.keep_comment(
        text_.substr(std::exchange(cursor_.at, cursor_.at + sign->size), sign->size));
    return true;
  }
  if (cursor_.last == kRoot || cursor_.awaiting_first_move) return false;
  if (cursor_.is_first_on_line() && !evaluation_at(text_, cursor_.at)) return false;
  const Span move = record_.written.back().span;
  // In a move's place, a sign is what is left of that move.
  if (loose_text::number_before(text_, end_of(move), cursor_.at)) return false;
  const Character next = character_at(text_, cursor_.at);
  if (const std::optional<EvaluationSign> sign = evaluation_at(text_, cursor_.at)) {
    add_nag(record_, cursor_.last, sign->nag);
    cursor_.at += sign->size;
    return true;
  }
  const bool is_footnote = (next.code >= U'①' && next.code <= U'⒇') ||
                           (next.code >= U'㈠' && next.code <= U'㈩') ||
                           (next.code >= U'❶' && next.code <= U'❿');
  if (is_footnote)
    cursor_.keep_comment(
        text_.substr(std::exchange(cursor_.at, cursor_.at + next.size), next.size));
  return is_footnote;
}

/// In a list, a bar parts the moves from each other, or from a last column such as a name.
bool MovetextReader::read_column_sign(std::size_t size) {
  if (cursor_.summary.has_tags || !cursor_.has_moves()) return false;
  const std::size_t next = skip_spaces(text_, cursor_.at + size);
  if (scan_lead_in(text_, next).ends_at_move || result_at(text_, next)) {
    cursor_.at = next;
    return true;
  }
  const std::size_t end = line_end(text_, next);
  if (loose_text::opens_like_move(text_.substr(next, end - next)) ||
      find_plain_move(text_, next, end))
    return false;
  read_line_comment(size);
  return true;
}

bool MovetextReader::read_result() {
  const ScannedResult result = result_at(text_, cursor_.at).value_or(ScannedResult{});
  const Span span = Span::between(cursor_.at, cursor_.at + result.size);
  cursor_.at += result.size;
  if (!cursor_.variations.empty()) {
    // Some programs end each variation with a result.
    const char32_t next = folded_at(text_, skip_blank(text_, cursor_.at)).code;
    if (next == ')' || next == '{') {
      if (result.result != Result::kUnknown)
        cursor_.keep_comment(text_.substr(span.offset, span.size));
      return true;
    }
  }
  // Words such as 黑方超时 also say how the game ended.
  if (tells_how(text_.substr(span.offset, span.size)))
    cursor_.keep_comment(text_.substr(span.offset, span.size));
  record_.closing_result = result.result;
  if (result.result != Result::kUnknown || record_.result_span.size == 0)
    record_.result_span = span;
  if (cursor_.bounds == Bounds::kWxfFile) return true;
  const std::size_t next = skip_spaces(text_, cursor_.at);
  if (text_.substr(next).starts_with('{') && cursor_.variations.empty() &&
      !record_begins(cursor_.scan, next)) {
    const std::size_t end = text_.find_first_of("{}\r\n", next + 1);
    if (end != kNotFound && text_[end] == '}') {
      cursor_.at = next;
      read_comment('{', 1);
    }
  }
  cursor_.summary.finished = true;
  return false;
}

bool MovetextReader::read_close_brace(std::size_t size) {
  if (cursor_.bounds != Bounds::kWxfFile) {
    add({}, cursor_.at + size);
    return true;
  }
  cursor_.at += size;
  const std::string_view rest = text_.substr(skip_spaces(text_, cursor_.at));
  if (rest.starts_with("END")) cursor_.at = skip_spaces(text_, cursor_.at) + 3;
  // A file that stops within }END is reported as one that stops before it.
  cursor_.summary.finished = rest.size() >= 3 || !std::string_view("END").starts_with(rest);
  if (!cursor_.summary.finished) cursor_.at = text_.size();
  return false;
}

void MovetextReader::read_number_or_filler() {
  Character next = folded_at(text_, cursor_.at);
  const std::size_t begin = cursor_.at;
  std::size_t digits = 0;
  for (; is_digit(next.code); next = folded_at(text_, cursor_.at), ++digits)
    cursor_.at += next.size;
  const bool number = digits > 0;
  // Digits that number no move, such as 7747, may be moves in a notation that we do not know.
  const char32_t after = folded_at(text_, skip_spaces(text_, cursor_.at)).code;
  if (digits >= 4 && next.code <= ' ' && (after < ' ' || is_digit(after)) &&
      !scan_lead_in(text_, cursor_.at).ends_at_move) {
    add({}, std::exchange(cursor_.at, begin));
    return;
  }
  int dots = 0;
  for (; next.code == '.' || next.code == U'…'; next = folded_at(text_, cursor_.at)) {
    cursor_.at += next.size;
    dots += next.code == '.' ? 1 : 3;
  }
  if (dots > (number ? 2 : 1) && record_.nodes.size() == 1)
    cursor_.summary.opens_with_ellipsis = true;
}

/// Whether question marks that stand apart, from the cursor to `end`, take the place of a move that
/// the writer could not read.
bool MovetextReader::stands_for_move(std::size_t marks, std::size_t end) {
  const std::size_t last_end = cursor_.has_moves() ? end_of(record_.written.back().span) : 0;
  if (cursor_.has_moves() && last_end == cursor_.at) return false;
  const std::optional<loose_text::MoveNumber> number =
      loose_text::number_before(text_, last_end, cursor_.at);
  const bool is_numbered = number && number->dotted;
  // A problem may ask for its first move as "1. ?".
  if (!cursor_.has_moves()) return is_numbered && scan_lead_in(text_, end).ends_at_move;
  if (is_numbered || marks > 2) return true;
  if (!cursor_.variations.empty()) return false;
  const std::optional<loose_text::NextNumber> next = loose_text::next_number(text_, end);
  return cursor_.numbering().is_known() && cursor_.numbering().fits(next, 1) &&
         !cursor_.numbering().fits(next);
}

void MovetextReader::read_marks() {
  constexpr std::array<std::string_view, 6> kMarks{"!", "?", "!!", "??", "!?", "?!"};
  std::string marks;
  std::size_t end = cursor_.at;
  for (Character next = folded_at(text_, end); next.code == '!' || next.code == '?';
       next = folded_at(text_, end)) {
    marks += static_cast<char>(next.code);
    end += next.size;
  }
  if (!contains(marks, "!") && stands_for_move(marks.size(), end)) return add({}, end);
  cursor_.at = end;
  marks.resize(std::min<std::size_t>(marks.size(), 2));
  if (cursor_.last == kRoot || cursor_.awaiting_first_move) return;
  add_nag(record_, cursor_.last,
          static_cast<int>(std::find(kMarks.begin(), kMarks.end(), marks) - kMarks.begin()) + 1);
}

bool MovetextReader::read_nag(std::size_t size) {
  std::size_t end = cursor_.at + size;
  while (end < text_.size() && is_digit(text_[end])) ++end;
  const std::optional<int> nag =
      parse_number(text_.substr(cursor_.at + size, end - cursor_.at - size));
  if (!nag) return false;
  if (cursor_.last == kRoot || cursor_.awaiting_first_move) {
    cursor_.keep_comment(text_.substr(cursor_.at, end - cursor_.at));
  } else {
    add_nag(record_, cursor_.last, *nag);
  }
  cursor_.at = end;
  return true;
}

bool MovetextReader::read_unreadable() {
  if (cursor_.is_first_on_line()) {
    const std::size_t begin = skip_spaces(text_, cursor_.line);
    if (is_rule_or_credit(line_at(text_, begin)) &&
        !find_plain_move(text_, begin, line_end(text_, begin))) {
      // It parts two games as a blank line does.
      cursor_.at = cursor_.line = line_end(text_, begin);
      return true;
    }
    if (cursor_.bounds != Bounds::kClosed && next_game_.starts_here()) {
      cursor_.at = begin;
      return false;
    }
    if (cursor_.at != begin && cursor_.at == cursor_.line) return true;
  }
  if (commentary_.read()) return true;
  std::size_t end = cursor_.at + character_at(text_, cursor_.at).size;
  for (Character next = folded_at(text_, end); next.size != 0 && !ends_word(next.code);
       next = folded_at(text_, end)) {
    // Chinese moves need no separator, so the next one may touch this text.
    const bool may_start_move =
        next.code >= 0x80 || (is_digit(next.code) && byte_at(text_, end - 1) >= 0x80);
    if (may_start_move && end - cursor_.at >= 9 && end - cursor_.at < 24 &&
        scan_lead_in(text_, end).ends_at_move)
      break;
    if ((next.code == '[' && opens_tag(text_, end)) || record_begins(cursor_.scan, end)) break;
    end += next.size;
  }
  add({}, end);
  return true;
}

bool MovetextReader::read_tag() {
  const bool in_tag_section = !cursor_.has_moves() && cursor_.bounds != Bounds::kWxfFile &&
                              (cursor_.summary.has_tags || record_.nodes.size() == 1);
  if (in_tag_section) {
    const std::optional<TagText> tag = scan_tag(text_, cursor_.at);
    const bool is_new = tag ? tags_.read_tags(*tag)
                            : !record_begins(cursor_.scan, cursor_.at) && tags_.read_odd_tag();
    cursor_.summary.has_tags = cursor_.summary.has_tags || tags_.has_tags();
    if (tag || is_new) return is_new;
  }
  if (cursor_.bounds != Bounds::kClosed && ((!in_tag_section && opens_tags(text_, cursor_.at)) ||
                                            record_begins(cursor_.scan, cursor_.at)))
    return false;
  if (!opens_tag(text_, cursor_.at) && commentary_.read()) return true;
  cursor_.summary.has_tags = cursor_.summary.has_tags || in_tag_section;
  add({}, line_end(text_, cursor_.at));
  return true;
}

// Comments and variations.
//
MovetextReader::CommentEnd MovetextReader::find_comment_end(char32_t open,
                                                            std::size_t offset) const {
  if (offset < no_closing_before_) return {no_closing_before_, no_closing_before_, false};
  const bool nests = fold(open) != '{';
  // A forgotten closing mark must not swallow the games after it, nor be looked for again by each.
  constexpr std::size_t kMostOpenings = 16;
  bool passed_tag = false;
  for (std::size_t depth = 1; offset < text_.size();) {
    const Character next = character_at(text_, offset);
    if (closes(open, next.code) && (!nests || --depth == 0))
      return {offset, offset + next.size, true};
    if (nests ? next.code == '(' || next.code == U'（' : next.code == open) {
      if (++depth > kMostOpenings || passed_tag || record_begins(cursor_.scan, offset)) break;
    }
    offset += next.size;
    if (!is_line_break(next.code) || !is_tag_line(text_, offset)) continue;
    if (are_two_tag_lines(text_, offset)) break;
    passed_tag = true;
  }
  return {offset, offset, false};
}

/// A WXF file's /* comment */, or its DIAG{...}, which asks for a printed diagram.
bool MovetextReader::read_wxf_aside() {
  const std::string_view rest = text_.substr(cursor_.at);
  const bool is_comment = rest.starts_with("/*");
  if ((!is_comment && !rest.starts_with("DIAG{")) || cursor_.at < no_closing_before_) return false;
  // Neither is looked for past the game's end.
  std::size_t close = is_comment ? 2 : 5;
  while (close < rest.size() && !rest.substr(close).starts_with(is_comment ? "*/" : "}") &&
         !rest.substr(close).starts_with("}END") && !rest.substr(close).starts_with("/*"))
    ++close;
  if (!rest.substr(close).starts_with(is_comment ? "*/" : "}") ||
      rest.substr(close).starts_with("}END"))
    return false;
  if (is_comment) {
    cursor_.keep_comment(trim(rest.substr(2, close - 2)));
  } else if (const std::optional<Span> moves =
                 find_two_moves(text_, cursor_.at, cursor_.at + close)) {
    cursor_.warn_of_moves(*moves, msg::kMovesInDiagram());
  }
  cursor_.at += close + (is_comment ? 2 : 1);
  return true;
}

void MovetextReader::read_line_comment(std::size_t size) {
  const std::size_t end = line_end(text_, cursor_.at);
  cursor_.keep_comment(trim(text_.substr(cursor_.at + size, end - cursor_.at - size)));
  cursor_.at = end;
}

void MovetextReader::read_comment(char32_t open, std::size_t size) {
  const std::size_t begin = cursor_.at + size;
  const CommentEnd end = find_comment_end(character_at(text_, cursor_.at).code, begin);
  if (!end.closed) {
    cursor_.summary.comment_left_open =
        cursor_.summary.comment_left_open || end.after == text_.size();
    no_closing_before_ = end.after;
    // Without tags to go by, reading on finds the next game.
    std::size_t stop = line_end(text_, cursor_.at);
    const auto starts_game = [&](std::size_t line) {
      return is_tag_line(text_, line) || record_begins(cursor_.scan, line) ||
             wxf_file::begins(text_, line);
    };
    while (cursor_.summary.has_tags && stop < end.after && !starts_game(skip_blank(text_, stop))) {
      stop = line_end(text_, skip_blank(text_, stop));
    }
    add({}, stop);
    return;
  }
  const std::string_view comment = text_.substr(begin, end.close - begin);
  if (open != '{') {
    if (const std::optional<Span> moves = find_two_moves(text_, begin, end.close)) {
      cursor_.warn_of_moves(*moves, msg::kMovesInParentheses());
    } else if (const LeadIn lead_in = scan_lead_in(comment, 0);
               lead_in.number && lead_in.end > 0 && !loose_text::result_in_prose(comment) &&
               contains(folded(comment.substr(0, lead_in.end)), ".")) {
      cursor_.warn_of_moves(Span::between(cursor_.at, end.after), msg::kNumberInParentheses());
    }
  } else if (const std::size_t inner = comment.rfind('{'); inner != kNotFound) {
    if (const std::optional<Span> moves = find_two_moves(text_, begin, begin + inner)) {
      cursor_.warn_of_moves(*moves, msg::kMovesInOpenComment());
    }
  }
  if (fold(open) != '{') commentary_.note_result(comment, Span::between(begin, end.close));
  cursor_.keep_comment(comment);
  cursor_.at = end.after;
}

/// Whether the first item in the parenthesis, after numbers, fillers, glyphs and comments, is a
/// move.
bool MovetextReader::opens_variation() const {
  LeadIn lead_in = scan_lead_in(text_, cursor_.at + 1);
  while (!lead_in.ends_at_move && lead_in.end < text_.size()) {
    const char32_t next = character_at(text_, lead_in.end).code;
    std::size_t resume =
        next == ';' ? line_end(text_, lead_in.end) : skip_blank(text_, lead_in.end);
    if (next == '$')
      resume = std::min(text_.find_first_not_of("0123456789", lead_in.end + 1), text_.size());
    if (const std::optional<EvaluationSign> sign = evaluation_at(text_, lead_in.end))
      resume = lead_in.end + sign->size;
    if (fold(next) == '{' || next == U'（') {
      const CommentEnd end =
          find_comment_end(next, lead_in.end + character_at(text_, lead_in.end).size);
      if (end.closed) resume = end.after;
    }
    if (resume == lead_in.end) break;
    lead_in = scan_lead_in(text_, resume);
  }
  return lead_in.ends_at_move;
}

void MovetextReader::read_parenthesis() {
  if (!opens_variation()) return read_comment('(', 1);
  if (cursor_.last == kRoot || cursor_.awaiting_first_move) {
    const CommentEnd end = find_comment_end('(', cursor_.at + 1);
    if (!end.closed) no_closing_before_ = end.after;
    return add({}, end.closed ? end.after : cursor_.at + 1);
  }
  if (cursor_.variations.size() >= kDeepestVariation)
    abandon_as_too_deep(record_, Span::between(cursor_.at, cursor_.at + 1));
  if (!record_.abandoned || cursor_.variations.size() < kDeepestVariation)
    cursor_.variations.push_back({cursor_.last, cursor_.at});
  cursor_.last = record_.written[cursor_.last].parent;
  cursor_.awaiting_first_move = true;
  ++cursor_.at;
}

void MovetextReader::close_variation() {
  if (cursor_.variations.empty()) return add({}, cursor_.at + 1);
  cursor_.last = cursor_.variations.back().resume;
  cursor_.variations.pop_back();
  cursor_.awaiting_first_move = false;
  ++cursor_.at;
}

}  // namespace xiangqi::pgn
