#include "formats/pgn/movetext.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/pgn/header_fields.hpp"
#include "formats/pgn/tokens.hpp"
#include "record/trial.hpp"
#include "record/walk.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

// Each costs far more memory than the few bytes that cause it.
constexpr std::size_t kMostTags = 100'000;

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
  return !after_blank_line_ || !numbering_restarts();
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
  if (size != 0) add(pattern, at_ + size);
  return size != 0;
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
    } else if (c != '[' && read_move()) {
      read_plain_moves();
    } else if (!(c == '[' ? read_tag() : read_token())) {
      break;
    }
  }
  outcome_.end = at_;
  if (!variations_.empty()) {
    last_ = variations_.front().resume;
    at_ = variations_.front().open;
    awaiting_first_move_ = false;
    add({}, at_ + 1);
  } else if (bounds_ == Bounds::kWxfFile && !outcome_.finished) {
    at_ = std::size_t{record_.written.back().span.offset} + record_.written.back().span.size;
    add({}, at_);
  }
  return outcome_;
}

/// Returns false where the game ends.
bool MovetextReader::read_token() {
  const Character next = folded_at(text_, at_);
  if (next.code == '[') return read_tag();
  if (result_at(text_, at_)) return read_result();
  if (is_digit(next.code) || next.code == '.' || next.code == U'…') {
    read_number_or_filler();
    return true;
  }
  return read_sign(next.code, next.size);
}

bool MovetextReader::read_sign(char32_t sign, std::size_t size) {
  switch (sign) {
    case '{':
    case U'（': read_comment(sign, size); return true;
    case '}': return read_close_brace(size);
    case '(': read_parenthesis(); return true;
    case ')': close_variation(); return true;
    case ';': read_line_comment(size); return true;
    case '!':
    case '?': read_marks(); return true;
    case '$': return read_nag(size) || read_unreadable();
    case '%':
      if (!is_first_on_line() || skip_spaces(text_, line_) != at_) break;
      read_line_comment(size);
      return true;
    case 0:
    case 0x1A: {
      // Padding ends a file; in the middle of a line it may stand where moves were.
      const std::size_t end =
          std::min(text_.find_first_not_of(std::string_view("\0\x1A", 2), at_), text_.size());
      if (end < text_.size() && !is_line_break(text_[end]) && !opens_tag(text_, end)) {
        add({}, end);
      }
      at_ = end;
      return true;
    }
    default: break;
  }
  if (!is_separator(sign)) return read_unreadable();
  at_ += size;
  return true;
}

bool MovetextReader::read_tag() {
  const bool in_tag_section =
      !has_moves() && bounds_ == Bounds::kOpen && (outcome_.has_tags || record_.nodes.size() == 1);
  const std::optional<TagText> tag = in_tag_section ? scan_tag(text_, at_) : std::nullopt;
  if (!tag) {
    if (!in_tag_section && bounds_ != Bounds::kClosed && opens_tag(text_, at_)) return false;
    outcome_.has_tags = outcome_.has_tags || in_tag_section;
    add({}, line_end(text_, at_));
    return true;
  }
  const std::optional<KnownTag> known = known_tag(tag->name);
  if (known) {
    const std::uint64_t bit = std::uint64_t{1} << known->index;
    if ((known_tags_ & bit) != 0) return false;
    known_tags_ |= bit;
  } else if (other_tags_.size() >= kMostTags) {
    abandon(record_, Code::kLimitExceeded, "the game has more tags than the limit of 100,000",
            Span::between(at_, tag->end));
  } else if (!other_tags_.insert(lower_case(tag->name)).second) {
    return false;
  }
  const Span span = Span::between(at_, tag->end);
  at_ = tag->end;
  outcome_.has_tags = true;
  if (other_tags_.size() >= kMostTags) return true;

  const std::string_view value = trim(tag->value);
  const std::string_view name = known ? known->name : tag->name;
  Tag& added = record_.tags.emplace_back();
  added.name.append(name);
  if (!value.empty())
    added.value.append(tag->is_plain ? value : cleaned(unescape_tag_value(value)));
  if (name == "Result") record_.result_span = span;
  // A short game of Western chess can be legal here too.
  if (name == "Variant" && !is_unknown(value) && !describes_file(added)) {
    report(record_, Severity::kWarning, Code::kUncertainReading,
           "this names another game, but the moves were read as xiangqi", span);
  }
  if (name == "FEN" && !is_unknown(value)) set_fen(record_, value, span);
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
  record_.closing_result = result.result;
  if (result.result != Result::kUnknown || record_.result_span.size == 0)
    record_.result_span = span;
  if (bounds_ == Bounds::kWxfFile) return true;
  const std::size_t next = skip_spaces(text_, at_);
  if (text_.substr(next).starts_with('{') && variations_.empty()) {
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
  if (const std::size_t word = skip_spaces(text_, at_); text_.substr(word).starts_with("END"))
    at_ = word + 3;
  outcome_.finished = true;
  return false;
}

void MovetextReader::read_number_or_filler() {
  Character next = folded_at(text_, at_);
  const bool number = is_digit(next.code);
  for (; is_digit(next.code); next = folded_at(text_, at_)) at_ += next.size;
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
    if (is_rule_or_credit(line_at(text_, begin))) {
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
  std::size_t end = at_ + character_at(text_, at_).size;
  for (Character next = folded_at(text_, end); next.size != 0 && !ends_word(next.code);
       next = folded_at(text_, end)) {
    // Chinese moves need no separator, so the next one may touch this text.
    const bool may_start_move =
        next.code >= 0x80 || (is_digit(next.code) && byte_at(text_, end - 1) >= 0x80);
    if (may_start_move && end - at_ >= 9 && end - at_ < 24 && scan_lead_in(text_, end).ends_at_move)
      break;
    if (next.code == '[' && opens_tag(text_, end)) break;
    end += next.size;
  }
  add({}, end);
  return true;
}

bool MovetextReader::next_game_starts_here() {
  const std::size_t begin = skip_spaces(text_, line_);
  if (is_certain_start(text_, begin)) {
    const bool needs_position =
        !has_moves() && record_.start_span.size == 0 && bounds_ == Bounds::kOpen;
    const std::optional<FenLine> fen = needs_position ? find_fen(text_, begin) : std::nullopt;
    if (!fen) return true;
    set_fen(record_, text_.substr(fen->fen.offset, fen->fen.size), fen->fen);
    at_ = line_ = fen->rest;
    return false;
  }
  if (!has_moves() || begin < no_game_before_) return false;
  if (!after_blank_line_ && !has_known_label(line_at(text_, begin))) return false;
  const Header header = scan_header(text_, begin);
  no_game_before_ = header.end;
  return !header.lines.empty() && opens_new_game(text_, header);
}

bool MovetextReader::numbering_restarts() {
  const std::size_t begin = skip_spaces(text_, at_);
  if (!is_first_number(text_, begin) || outcome_.has_tags || bounds_ != Bounds::kOpen) return false;
  if (restart_ruled_out_ || record_.nodes.size() < 3 || !variations_.empty()) return false;
  const std::vector<MovePattern> next = moves_in_a_row(text_, begin, 2, true);
  if (next.size() < 2 || best_reach(Position(), next) < next.size()) return false;
  // Move numbers are never trusted, so moves that fit this game stay in it.
  std::vector<MovePattern> both = line_patterns(record_, record_.nodes[kRoot].next);
  both.insert(both.end(), next.begin(), next.end());
  restart_ruled_out_ = best_reach(start_position(record_), both) == both.size();
  return !restart_ruled_out_;
}

}  // namespace xiangqi::pgn
