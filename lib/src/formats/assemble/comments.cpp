#include "formats/assemble/comments.hpp"

#include "formats/tokens/prose.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "messages/catalogue/readers.hpp"

namespace xiangqi::loose_text {
namespace {

/// Whether the character closes a comment that `open` began. Typists mix the two widths of
/// parenthesis.
bool closes(char32_t open, char32_t code) {
  if (open == '{') return code == '}';
  return open == U'｛' ? fold(code) == '}' : code == ')' || code == U'）';
}

}  // namespace

CommentReader::CommentEnd CommentReader::find_end(std::size_t offset) {
  const std::string_view text = cursor_.text;
  const char32_t open = character_at(text, offset).code;
  offset += character_at(text, offset).size;
  if (offset < no_closing_before_) return {no_closing_before_, no_closing_before_, false};
  const bool nests = fold(open) != '{';
  // If the closing mark was forgotten, the search stops at the next game. Otherwise the comment
  // would swallow later games, or each of them would search the rest of the file.
  constexpr std::size_t kMaxOpenings = 16;
  bool passed_tag = false;
  for (std::size_t depth = 1; offset < text.size();) {
    const Character next = character_at(text, offset);
    if (closes(open, next.code) && (!nests || --depth == 0))
      return {offset, offset + next.size, true};
    if (nests ? next.code == '(' || next.code == U'（' : next.code == open) {
      if (++depth > kMaxOpenings || passed_tag || record_begins(cursor_.scan, offset)) break;
    }
    offset += next.size;
    if (!is_line_break(next.code) || !pgn::is_tag_line(text, offset)) continue;
    if (pgn::are_two_tag_lines(text, offset)) break;
    passed_tag = true;
  }
  no_closing_before_ = offset;
  return {offset, offset, false};
}

bool CommentReader::opens_variation() {
  const std::string_view text = cursor_.text;
  for (std::size_t at = cursor_.at + 1; at < text.size();) {
    const LeadIn lead_in = scan_lead_in(text, at);
    if (lead_in.ends_at_move || lead_in.end == text.size()) return lead_in.ends_at_move;
    const Token token = token_at(text, at = lead_in.end);
    if (token.sign == '{' || token.sign == U'（') {
      const CommentEnd end = find_end(at);
      if (!end.closed) break;
      at = end.after;
    } else if (token.sign == ';') {
      at = line_end(text, at);
    } else if (token.kind == Token::Kind::kGlyph || token.kind == Token::Kind::kLineBreak) {
      at = token.end;
    } else {
      break;
    }
  }
  return false;
}

bool CommentReader::is_plain_comment() const {
  if (!cursor_.summary.has_tags || cursor_.text[cursor_.at] != '{') return false;
  const std::size_t brace = cursor_.text.find_first_of("{}", cursor_.at + 1);
  return brace != kNotFound && cursor_.text[brace] == '}';
}

CommentReader::CommentEnd CommentReader::read() {
  const std::string_view text = cursor_.text;
  const Character open = folded_at(text, cursor_.at);
  CommentEnd end = find_end(cursor_.at);
  if (!end.closed) {
    cursor_.summary.comment_left_open =
        cursor_.summary.comment_left_open || end.after == text.size();
    // In a game without tags, only the rest of this line is unreadable. With tags, all text up to
    // the next game is.
    std::size_t stop = line_end(text, cursor_.at);
    for (std::size_t line = skip_blank(text, stop); cursor_.summary.has_tags && stop < end.after;
         line = skip_blank(text, stop)) {
      if (pgn::is_tag_line(text, line) || record_begins(cursor_.scan, line) ||
          wxf_file::begins(text, line))
        break;
      stop = line_end(text, line);
    }
    end.after = stop;
    return end;
  }
  const std::size_t begin = cursor_.at + open.size;
  const std::string_view comment = text.substr(begin, end.close - begin);
  if (open.code != '{') {
    const LeadIn lead_in = scan_lead_in(comment, 0);
    if (const std::optional<Span> moves = find_two_moves(text, begin, end.close)) {
      cursor_.warn(Code::kIgnoredMoves, *moves, msg::kMovesInParentheses());
    } else if (lead_in.number && contains(folded(comment.substr(0, lead_in.end)), ".") &&
               !result_in_prose(comment)) {
      cursor_.warn(Code::kIgnoredMoves, Span::between(cursor_.at, end.after),
                   msg::kNumberInParentheses());
    }
  } else if (const std::size_t inner = comment.rfind('{'); inner != kNotFound) {
    if (const std::optional<Span> moves = find_two_moves(text, begin, begin + inner))
      cursor_.warn(Code::kIgnoredMoves, *moves, msg::kMovesInOpenComment());
  }
  cursor_.keep_comment(comment);
  cursor_.at = end.after;
  return end;
}

void CommentReader::read_to_line_end(std::size_t offset) {
  const std::string_view line = line_at(cursor_.text, offset);
  cursor_.keep_comment(trim(line));
  cursor_.at = offset + line.size();
}

bool CommentReader::read_wxf_aside() {
  const std::string_view rest = cursor_.text.substr(cursor_.at);
  const bool is_comment = rest.starts_with("/*");
  if ((!is_comment && !rest.starts_with("DIAG{")) || cursor_.at < no_closing_before_) return false;
  const std::string_view mark = is_comment ? "*/" : "}";
  // The search for the closing mark stops at }END, the end of the game.
  std::size_t close = is_comment ? 2 : 5;
  const auto stands = [&](std::string_view word) { return rest.substr(close).starts_with(word); };
  while (close < rest.size() && !stands(mark) && !stands("}END") && !stands("/*")) ++close;
  if (!stands(mark) || stands("}END")) return false;
  if (is_comment) {
    cursor_.keep_comment(trim(rest.substr(2, close - 2)));
  } else if (const auto moves = find_two_moves(cursor_.text, cursor_.at, cursor_.at + close)) {
    cursor_.warn(Code::kIgnoredMoves, *moves, msg::kMovesInDiagram());
  }
  cursor_.at += close + mark.size();
  return true;
}

}  // namespace xiangqi::loose_text
