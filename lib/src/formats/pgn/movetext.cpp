#include "formats/pgn/movetext.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/common/tokens.hpp"
#include "formats/common/unread.hpp"
#include "formats/loose_text/prose.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

/// "12. ", which can be neither a move nor a result. Returns its end, or the offset if it is not
/// there.
std::size_t after_plain_number(std::string_view text, std::size_t offset) {
  std::size_t end = offset;
  while (end < text.size() && is_digit(text[end])) ++end;
  return end > offset && end + 1 < text.size() && text[end] == '.' && text[end + 1] == ' ' ? end + 2
                                                                                           : offset;
}

bool ends_word(char32_t folded) {
  return is_space(folded) || is_separator(folded) ||
         std::u32string_view(U"{}()（").find(folded) != kNotFound;
}

}  // namespace

inline bool MovetextReader::read_line_break() {
  const bool has_text = at_ > line_ && byte_at(text_, line_) > ' ' && byte_at(text_, line_) < 0x80;
  after_blank_line_ = !has_text && is_first_on_line() && skip_spaces(text_, line_) == at_;
  if (text_[at_++] == '\r' && at_ < text_.size() && text_[at_] == '\n') ++at_;
  line_ = at_;
  return outcome_.has_tags || !numbering_restarts();
}

void MovetextReader::add(const MovePattern& pattern, std::size_t end) {
  last_ = add_move(record_, last_, pattern, Span::between(at_, end));
  at_ = end;
  if (std::exchange(awaiting_first_move_, false))
    add_comment_before(record_, last_, std::exchange(comment_before_, {}));
}

bool MovetextReader::read_move() {
  MovePattern pattern;
  const std::size_t size = scan_move(text_.substr(at_), pattern);
  if (size == 0) return false;
  if (variations_.empty() && (commentary_ || has_moves())) {
    if (is_first_on_line() && read_quotation()) return true;
    if (commentary_) close_commentary(true);
  }
  if (variations_.empty()) stated_result_ = Result::kUnknown;
  add(pattern, at_ + size);
  read_plain_moves();
  return true;
}

/// Right after a move: goes on while only spaces, line breaks and numbers part one from the next.
/// That is nearly all of a game, so here the state is kept in registers.
void MovetextReader::read_plain_moves() {
  const std::string_view text = text_;
  Record& record = record_;
  NodeId last = last_;
  std::size_t end = at_;
  std::size_t line = line_;
  while (text.size() - end > 3) {
    std::size_t at = end + static_cast<std::size_t>(text[end] == '\r');
    const bool new_line = text[at] == '\n';
    if (!new_line && text[end] != ' ') break;
    const std::size_t start = ++at;
    if (is_digit(text[at])) at = after_plain_number(text, at);
    // A line without a number may be commentary, and one with "1. " the next game.
    if (new_line && (at == start || (at == start + 3 && text[start] == '1'))) break;
    if (at == text.size() || text[at] == '[') break;
    const std::size_t size =
        scan_move({text.data() + at, text.size() - at}, record.written.emplace_back().pattern);
    if (size == 0) {
      record.written.pop_back();
      break;
    }
    if (new_line) line = start;
    end = at + size;
    last = link_move(record, last, Span::between(at, end));
  }
  last_ = last;
  at_ = end;
  line_ = line;
}

MovetextReader::Outcome MovetextReader::read() {
  while (at_ < text_.size()) {
    const char c = text_[at_];
    if (c == ' ') {
      ++at_;
    } else if (is_line_break(c)) {
      if (!read_line_break()) break;
    } else if (const std::size_t end = after_plain_number(text_, at_); end != at_) {
      at_ = end;
    } else if (c == '[' ? !read_tag() : !read_move() && !read_token()) {
      break;
    }
  }
  finish();
  return outcome_;
}

void MovetextReader::finish() {
  outcome_.end = at_;
  if (commentary_ && variations_.empty()) close_commentary(false);
  if (stated_result_ != Result::kUnknown && record_.closing_result == Result::kUnknown &&
      is_open_result(tag(record_, "Result"))) {
    record_.closing_result = stated_result_;
    record_.result_span = stated_result_span_;
  }
  if (!variations_.empty()) {
    last_ = variations_.front().resume;
    at_ = variations_.front().open;
    awaiting_first_move_ = false;
    add({}, at_ + 1);
  } else if (bounds_ == Bounds::kWxfFile && !outcome_.finished) {
    at_ = std::size_t{record_.written.back().span.offset} + record_.written.back().span.size;
    add({}, at_);
  }
}

void MovetextReader::note_result(std::string_view words, Span span) {
  if (!variations_.empty() || !has_moves()) return;
  if (const std::optional<Result> result = result_in_prose(words)) {
    stated_result_ = *result;
    stated_result_span_ = span;
  }
}

/// In PGN a comment may quote JSON. A real record has braces inside it, which a comment has not.
bool MovetextReader::is_plain_comment() const {
  if (!outcome_.has_tags || text_[at_] != '{') return false;
  const std::size_t brace = text_.find_first_of("{}", at_ + 1);
  return brace != kNotFound && text_[brace] == '}';
}

/// Returns false where the game ends.
bool MovetextReader::read_token() {
  const Character next = folded_at(text_, at_);
  if (next.code == '[') return read_tag();
  if (result_at(text_, at_)) {
    // "和棋，……" may open a sentence in the middle of the game.
    const bool is_score = is_digit(next.code) || next.code == '*' || next.code == U'½';
    if (!is_score && variations_.empty() && in_quotation() && read_commentary()) return true;
    if (is_score || !variations_.empty() || !numbering().fits(next_number(text_, at_)))
      return read_result();
  }
  if (record_begins(text_, at_) && bounds_ != Bounds::kClosed && !is_plain_comment()) return false;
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
      if (sign == '{' && bounds_ != Bounds::kClosed && is_first_on_line() && has_moves() &&
          !is_plain_comment() && document_begins(text_, at_) &&
          find_trace(text_, at_, line_end(text_, at_)))
        return false;
      read_comment(sign, size);
      return true;
    case '}': return read_close_brace(size);
    case '(': read_parenthesis(); return true;
    case ')': close_variation(); return true;
    case ';':
      if (semicolon_parts_moves(size)) {
        at_ += size;
      } else {
        read_line_comment(size);
      }
      return true;
    case '|': return read_column_sign(size) || read_unreadable();
    case '!':
    case '?': read_marks(); return true;
    case '$': return read_nag(size) || read_unreadable();
    case '%':
      if (!is_first_on_line() || skip_spaces(text_, line_) != at_) break;
      read_line_comment(size);
      return true;
    case 0:
    case 0x1A: return read_padding();
    default: break;
  }
  if (!is_separator(sign)) return read_evaluation() || read_wxf_aside() || read_unreadable();
  at_ += size;
  return true;
}

/// Padding ends a file; in the middle of a line it may stand where moves were.
bool MovetextReader::read_padding() {
  const std::size_t end =
      std::min(text_.find_first_not_of(std::string_view("\0\x1A", 2), at_), text_.size());
  if (end < text_.size() && !is_line_break(text_[end]) && !opens_tag(text_, end) &&
      !record_begins(text_, end))
    add({}, end);
  at_ = end;
  return true;
}

/// A sign such as ±, or the mark of a footnote.
bool MovetextReader::read_evaluation() {
  if (const auto sign = awaiting_first_move_ ? evaluation_at(text_, at_) : std::nullopt) {
    keep_comment(text_.substr(std::exchange(at_, at_ + sign->size), sign->size));
    return true;
  }
  if (last_ == kRoot || awaiting_first_move_) return false;
  if (is_first_on_line() && !evaluation_at(text_, at_)) return false;
  const Span move = record_.written.back().span;
  // In a move's place, a sign is what is left of that move.
  if (number_before(text_, std::size_t{move.offset} + move.size, at_)) return false;
  const Character next = character_at(text_, at_);
  if (const std::optional<Evaluation> sign = evaluation_at(text_, at_)) {
    add_nag(record_, last_, sign->nag);
    at_ += sign->size;
    return true;
  }
  const bool is_footnote = (next.code >= U'①' && next.code <= U'⒇') ||
                           (next.code >= U'㈠' && next.code <= U'㈩') ||
                           (next.code >= U'❶' && next.code <= U'❿');
  if (is_footnote) keep_comment(text_.substr(std::exchange(at_, at_ + next.size), next.size));
  return is_footnote;
}

/// In a list, a bar parts the moves from each other, or from a last column such as a name.
bool MovetextReader::read_column_sign(std::size_t size) {
  if (outcome_.has_tags || !has_moves()) return false;
  const std::size_t next = skip_spaces(text_, at_ + size);
  if (scan_lead_in(text_, next).ends_at_move || result_at(text_, next)) {
    at_ = next;
    return true;
  }
  const std::size_t end = line_end(text_, next);
  if (opens_like_move(text_.substr(next, end - next)) || find_plain_move(text_, next, end))
    return false;
  read_line_comment(size);
  return true;
}

bool MovetextReader::read_result() {
  const ScannedResult result = result_at(text_, at_).value_or(ScannedResult{});
  const Span span = Span::between(at_, at_ + result.size);
  at_ += result.size;
  if (!variations_.empty()) {
    // Some programs end each variation with a result.
    const char32_t next = folded_at(text_, skip_blank(text_, at_)).code;
    if (next == ')' || next == '{') {
      if (result.result != Result::kUnknown) keep_comment(text_.substr(span.offset, span.size));
      return true;
    }
  }
  // Words such as 黑方超时 also say how the game ended.
  if (tells_how(text_.substr(span.offset, span.size)))
    keep_comment(text_.substr(span.offset, span.size));
  record_.closing_result = result.result;
  if (result.result != Result::kUnknown || record_.result_span.size == 0)
    record_.result_span = span;
  if (bounds_ == Bounds::kWxfFile) return true;
  const std::size_t next = skip_spaces(text_, at_);
  if (text_.substr(next).starts_with('{') && variations_.empty() && !record_begins(text_, next)) {
    const std::size_t end = text_.find_first_of("{}\r\n", next + 1);
    if (end != kNotFound && text_[end] == '}') {
      at_ = next;
      read_comment('{', 1);
    }
  }
  outcome_.finished = true;
  return false;
}

bool MovetextReader::read_close_brace(std::size_t size) {
  if (bounds_ != Bounds::kWxfFile) {
    add({}, at_ + size);
    return true;
  }
  at_ += size;
  const std::string_view rest = text_.substr(skip_spaces(text_, at_));
  if (rest.starts_with("END")) at_ = skip_spaces(text_, at_) + 3;
  // A file that stops within }END is reported as one that stops before it.
  outcome_.finished = rest.size() >= 3 || !std::string_view("END").starts_with(rest);
  if (!outcome_.finished) at_ = text_.size();
  return false;
}

void MovetextReader::read_number_or_filler() {
  Character next = folded_at(text_, at_);
  const std::size_t begin = at_;
  std::size_t digits = 0;
  for (; is_digit(next.code); next = folded_at(text_, at_), ++digits) at_ += next.size;
  const bool number = digits > 0;
  // Digits that number no move, such as 7747, may be moves in a notation that we do not know.
  const char32_t after = folded_at(text_, skip_spaces(text_, at_)).code;
  if (digits >= 4 && next.code <= ' ' && (after < ' ' || is_digit(after)) &&
      !scan_lead_in(text_, at_).ends_at_move) {
    add({}, std::exchange(at_, begin));
    return;
  }
  int dots = 0;
  for (; next.code == '.' || next.code == U'…'; next = folded_at(text_, at_)) {
    at_ += next.size;
    dots += next.code == '.' ? 1 : 3;
  }
  if (dots > (number ? 2 : 1) && record_.nodes.size() == 1) outcome_.opens_with_ellipsis = true;
}

void MovetextReader::read_marks() {
  constexpr std::array<std::string_view, 6> kMarks{"!", "?", "!!", "??", "!?", "?!"};
  std::string marks;
  for (Character next = folded_at(text_, at_); next.code == '!' || next.code == '?';
       next = folded_at(text_, at_)) {
    if (marks.size() < 2) marks += static_cast<char>(next.code);
    at_ += next.size;
  }
  if (last_ == kRoot || awaiting_first_move_) return;
  add_nag(record_, last_,
          static_cast<int>(std::find(kMarks.begin(), kMarks.end(), marks) - kMarks.begin()) + 1);
}

bool MovetextReader::read_nag(std::size_t size) {
  std::size_t end = at_ + size;
  while (end < text_.size() && is_digit(text_[end])) ++end;
  const std::optional<int> nag = parse_number(text_.substr(at_ + size, end - at_ - size));
  if (!nag) return false;
  if (last_ == kRoot || awaiting_first_move_) {
    keep_comment(text_.substr(at_, end - at_));
  } else {
    add_nag(record_, last_, *nag);
  }
  at_ = end;
  return true;
}

bool MovetextReader::read_unreadable() {
  if (is_first_on_line()) {
    const std::size_t begin = skip_spaces(text_, line_);
    if (is_rule_or_credit(line_at(text_, begin)) &&
        !find_plain_move(text_, begin, line_end(text_, begin))) {
      // It parts two games as a blank line does.
      at_ = line_ = line_end(text_, begin);
      return true;
    }
    if (bounds_ != Bounds::kClosed && next_game_starts_here()) {
      at_ = begin;
      return false;
    }
    if (at_ != begin && at_ == line_) return true;
  }
  if (read_commentary()) return true;
  std::size_t end = at_ + character_at(text_, at_).size;
  for (Character next = folded_at(text_, end); next.size != 0 && !ends_word(next.code);
       next = folded_at(text_, end)) {
    // Chinese moves need no separator, so the next one may touch this text.
    const bool may_start_move =
        next.code >= 0x80 || (is_digit(next.code) && byte_at(text_, end - 1) >= 0x80);
    if (may_start_move && end - at_ >= 9 && end - at_ < 24 && scan_lead_in(text_, end).ends_at_move)
      break;
    if ((next.code == '[' && opens_tag(text_, end)) || record_begins(text_, end)) break;
    end += next.size;
  }
  add({}, end);
  return true;
}

}  // namespace xiangqi::pgn
