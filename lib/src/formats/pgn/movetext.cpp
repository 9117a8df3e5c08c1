#include "formats/pgn/movetext.hpp"

#include <algorithm>
#include <array>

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

bool needs_unescaping(std::string_view value) {
  return std::any_of(value.begin(), value.end(),
                     [](char c) { return c == '\\' || c == '&' || c == '\xCC' || c == '\xCD'; });
}

bool ends_word(char32_t folded) {
  return is_space(folded) || is_separator(folded) ||
         std::u32string_view(U"{}()（").find(folded) != kNotFound;
}

}  // namespace

MovetextReader::Outcome MovetextReader::read() {
  MovePattern pattern;
  while (at_ < text_.size()) {
    const char c = text_[at_];
    if (c == ' ') {
      ++at_;
      continue;
    }
    if (is_line_break(c)) {
      if (!read_line_break()) break;
      continue;
    }
    if (is_digit(c)) {
      // "12. " can be neither a move nor a result.
      std::size_t end = at_ + 1;
      while (end < text_.size() && is_digit(text_[end])) ++end;
      if (text_.substr(end).starts_with(". ")) {
        at_ = end + 2;
        continue;
      }
    }
    if (const std::size_t size = c == '[' ? 0 : scan_move(text_.substr(at_), pattern)) {
      add(pattern, at_ + size);
    } else if (!read_token()) {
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

bool MovetextReader::read_line_break() {
  after_blank_line_ = is_first_on_line() && skip_spaces(text_, line_) == at_;
  at_ += text_.substr(at_).starts_with("\r\n") ? 2U : 1U;
  line_ = at_;
  return !after_blank_line_ || !numbering_restarts();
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
      if (skip_spaces(text_, line_) != at_) break;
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
  record_.tags.push_back({std::string(name), needs_unescaping(value)
                                                 ? cleaned(unescape_tag_value(value))
                                                 : std::string(value)});
  if (name == "Result") record_.result_span = span;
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
    const CommentEnd end = find_comment_end('{', next + 1);
    if (end.closed && end.after <= line_end(text_, next)) {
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
