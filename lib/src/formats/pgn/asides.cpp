// The comments and variations of movetext.
#include <algorithm>

#include "formats/common/tokens.hpp"
#include "formats/loose_text/prose.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "formats/pgn/movetext.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

constexpr std::size_t kMostWarnings = 100;

/// Whether the character closes a comment that `open` began. Typists mix the two widths of
/// parenthesis.
bool closes(char32_t open, char32_t code) {
  if (open == '{') return code == '}';
  if (open == U'｛') return fold(code) == '}';
  return code == ')' || code == U'）';
}

}  // namespace

void MovetextReader::keep_comment(std::string_view text) {
  if (!awaiting_first_move_) {
    add_comment(record_, last_, unescape_comment(text));
  } else if (!trim_ascii(text).empty()) {
    comment_before_.append(comment_before_.empty() ? "" : "\n").append(unescape_comment(text));
  }
}

void MovetextReader::warn_of_moves(Span span, std::string_view message) {
  if (++warnings_ <= kMostWarnings)
    report(record_, Severity::kWarning, Code::kIgnoredMoves, std::string(message), span);
}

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
      if (++depth > kMostOpenings || passed_tag || record_begins(text_, offset)) break;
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
  const std::string_view rest = text_.substr(at_);
  const bool is_comment = rest.starts_with("/*");
  if ((!is_comment && !rest.starts_with("DIAG{")) || at_ < no_closing_before_) return false;
  // Neither is looked for past the game's end.
  std::size_t close = is_comment ? 2 : 5;
  while (close < rest.size() && !rest.substr(close).starts_with(is_comment ? "*/" : "}") &&
         !rest.substr(close).starts_with("}END") && !rest.substr(close).starts_with("/*"))
    ++close;
  if (!rest.substr(close).starts_with(is_comment ? "*/" : "}") ||
      rest.substr(close).starts_with("}END"))
    return false;
  if (is_comment) {
    keep_comment(trim(rest.substr(2, close - 2)));
  } else if (const std::optional<Span> moves = find_two_moves(text_, at_, at_ + close)) {
    warn_of_moves(*moves, "these moves are inside DIAG{...}, and were passed over");
  }
  at_ += close + (is_comment ? 2 : 1);
  return true;
}

void MovetextReader::read_line_comment(std::size_t size) {
  const std::size_t end = line_end(text_, at_);
  keep_comment(trim(text_.substr(at_ + size, end - at_ - size)));
  at_ = end;
}

void MovetextReader::read_comment(char32_t open, std::size_t size) {
  const std::size_t begin = at_ + size;
  const CommentEnd end = find_comment_end(character_at(text_, at_).code, begin);
  if (!end.closed) {
    outcome_.comment_left_open = outcome_.comment_left_open || end.after == text_.size();
    no_closing_before_ = end.after;
    // Without tags to go by, reading on finds the next game.
    std::size_t stop = line_end(text_, at_);
    const auto starts_game = [&](std::size_t line) {
      return is_tag_line(text_, line) || record_begins(text_, line) || wxf_file_begins(text_, line);
    };
    while (outcome_.has_tags && stop < end.after && !starts_game(skip_blank(text_, stop))) {
      stop = line_end(text_, skip_blank(text_, stop));
    }
    add({}, stop);
    return;
  }
  const std::string_view comment = text_.substr(begin, end.close - begin);
  if (open != '{') {
    if (const std::optional<Span> moves = find_two_moves(text_, begin, end.close)) {
      warn_of_moves(*moves,
                    "these parentheses were read as a comment, as they do not open with a move, "
                    "but they hold moves");
    } else if (const LeadIn lead_in = scan_lead_in(comment, 0);
               lead_in.number && lead_in.end > 0 && !result_in_prose(comment) &&
               contains(folded(comment.substr(0, lead_in.end)), ".")) {
      warn_of_moves(
          Span::between(at_, end.after),
          "these parentheses were read as a comment, as no move follows their move number");
    }
  } else if (const std::size_t inner = comment.rfind('{'); inner != kNotFound) {
    if (const std::optional<Span> moves = find_two_moves(text_, begin, begin + inner)) {
      warn_of_moves(*moves,
                    "these moves are inside a comment that holds another {, so a } may be missing "
                    "before them");
    }
  }
  if (fold(open) != '{') note_result(comment, Span::between(begin, end.close));
  keep_comment(comment);
  at_ = end.after;
}

/// Whether the first item in the parenthesis, after numbers, fillers, glyphs and comments, is a
/// move.
bool MovetextReader::opens_variation() const {
  LeadIn lead_in = scan_lead_in(text_, at_ + 1);
  while (!lead_in.ends_at_move && lead_in.end < text_.size()) {
    const char32_t next = character_at(text_, lead_in.end).code;
    std::size_t resume =
        next == ';' ? line_end(text_, lead_in.end) : skip_blank(text_, lead_in.end);
    if (next == '$')
      resume = std::min(text_.find_first_not_of("0123456789", lead_in.end + 1), text_.size());
    if (const std::optional<Evaluation> sign = evaluation_at(text_, lead_in.end))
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
  if (last_ == kRoot || awaiting_first_move_) {
    const CommentEnd end = find_comment_end('(', at_ + 1);
    if (!end.closed) no_closing_before_ = end.after;
    return add({}, end.closed ? end.after : at_ + 1);
  }
  if (variations_.size() >= kDeepestVariation)
    abandon_as_too_deep(record_, Span::between(at_, at_ + 1));
  if (!record_.abandoned || variations_.size() < kDeepestVariation)
    variations_.push_back({last_, at_});
  last_ = record_.written[last_].parent;
  awaiting_first_move_ = true;
  ++at_;
}

void MovetextReader::close_variation() {
  if (variations_.empty()) return add({}, at_ + 1);
  last_ = variations_.back().resume;
  variations_.pop_back();
  awaiting_first_move_ = false;
  ++at_;
}

}  // namespace xiangqi::pgn
