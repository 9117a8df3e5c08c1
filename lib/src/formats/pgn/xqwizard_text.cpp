#include "formats/pgn/xqwizard_text.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "formats/tokens/tag_text.hpp"
#include "messages/catalogue/losses.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

// The most bytes of content in a line. The rest of the 255 is for a closing "] or }, and CRLF.
constexpr std::size_t kLineBytes = 250;

/// What a character looks like to XQWizard once it is encoded.
struct EncodedCharacter {
  std::size_t bytes = 1;
  /// 1 if its last byte counts as an opening bracket, -1 if as a closing bracket.
  int nesting = 0;
  /// GBK lacks the character, and in GB18030 its last byte would be a brace.
  bool uncertain = false;
};

/// Returns 1 for an opening parenthesis or brace, -1 for a closing one, and otherwise 0.
int nesting_of(char byte) {
  return static_cast<int>(byte == '(' || byte == '{') -
         static_cast<int>(byte == ')' || byte == '}');
}

EncodedCharacter encoded_character(std::string_view character, Encoding encoding) {
  if (character.size() == 1) return {1, nesting_of(character[0])};
  std::string bytes;
  if (encode(character, encoding, bytes) || encoding == Encoding::kBig5)
    return {bytes.size(), nesting_of(bytes.back())};
  bytes.clear();
  encode(character, Encoding::kGb18030, bytes);
  return {bytes.size(), 0, nesting_of(bytes.back()) != 0};
}

/// Calls `visit(offset, piece, seen)` for each piece that a line break must not split: a character,
/// or a numeric reference such as &#125;.
template <class Visit>
void for_each_piece(std::string_view text, Encoding encoding, Visit&& visit) {
  constexpr std::size_t kLongestReference = 6;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::string_view ahead = text.substr(offset, kLongestReference);
    const bool reference = ahead.starts_with("&#") && contains(ahead, ";") && is_digit(ahead[2]) &&
                           ahead[ahead.find_first_not_of("0123456789", 2)] == ';';
    const std::string_view piece =
        ahead.substr(0, reference ? ahead.find(';') + 1 : character_at(text, offset).size);
    visit(offset, piece,
          reference ? EncodedCharacter{piece.size()} : encoded_character(piece, encoding));
    offset += piece.size();
  }
}

/// Marks the ASCII parentheses that lack a partner.
std::vector<bool> lone_parentheses(std::string_view text) {
  std::vector<bool> lone(text.size());
  std::size_t depth = 0;
  const auto step = [&](std::size_t at, char opening, char closing) {
    if (text[at] == opening) ++depth;
    if (text[at] == closing && depth == 0) lone[at] = true;
    if (text[at] == closing && depth > 0) --depth;
  };
  for (std::size_t at = 0; at < text.size(); ++at) step(at, '(', ')');
  depth = 0;
  for (std::size_t at = text.size(); at-- > 0;) step(at, ')', '(');
  return lone;
}

/// How many parentheses to add before and after a comment's text, so that XQWizard's count of
/// brackets reaches zero exactly at the closing brace.
struct Padding {
  int before = 0;
  int after = 0;
};

Padding padding_for(std::string_view text, const std::vector<bool>& left_out, Encoding encoding) {
  int depth = 0;
  int lowest = 0;
  for_each_piece(text, encoding,
                 [&](std::size_t offset, std::string_view /*piece*/, EncodedCharacter seen) {
                   depth += left_out[offset] ? 0 : seen.nesting;
                   lowest = std::min(lowest, depth);
                 });
  return {-lowest, depth - lowest};
}

/// Appends to a comment, and breaks a line that would grow too long.
class CommentLineWrapper {
 public:
  CommentLineWrapper(Output& out, std::size_t line, Encoding encoding)
      : out_(out), text_(out.body.text()), line_(line) {
    for_each_piece(std::string_view(text_).substr(line), encoding,
                   [&](std::size_t /*offset*/, std::string_view /*piece*/, EncodedCharacter seen) {
                     used_ += seen.bytes;
                   });
  }

  void add(std::string_view piece, std::size_t bytes) {
    if (piece == "\n") return break_line();
    if (used_ + bytes > kLineBytes) {
      lose(out_, msg::kLostLineLayout());
      break_line();
    }
    text_ += piece;
    used_ += bytes;
  }

  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  void break_line() {
    text_ += "\r\n";
    line_ = text_.size();
    used_ = 0;
  }

  Output& out_;
  std::string& text_;
  std::size_t line_;
  std::size_t used_ = 0;
};

/// Escapes a tag's value without backslash escapes, which XQWizard lacks. Quotes and doubled
/// backslashes are replaced by look-alikes.
std::string tag_value_for_xqwizard(Output& out, std::string_view value) {
  if (contains(value, "\"")) lose(out, msg::kLostStraightQuotes());
  // Readers that know PGN's escapes, including ours, would read two backslashes as one.
  if (contains(value, "\\\\")) lose(out, msg::kLostDoubledBackslashes());
  std::string escaped;
  append_tag_value(escaped, replaced(replaced(value, "\"", "”"), "\\\\", "＼＼"));
  return replaced(escaped, "\\\\", "\\");
}

}  // namespace

bool append_xqwizard_tag(Output& out, std::string_view name, std::string_view value,
                         Encoding encoding) {
  std::size_t used = name.size() + 3;
  if (used > kLineBytes) {
    lose(out, msg::kLostTagWithLongName());
    return false;
  }
  std::string& text = out.body.text();
  text.append("[").append(name).append(" \"");
  for_each_piece(tag_value_for_xqwizard(out, value), encoding,
                 [&](std::size_t /*offset*/, std::string_view piece, EncodedCharacter seen) {
                   used += seen.bytes;
                   if (used <= kLineBytes) text += piece;
                 });
  if (used > kLineBytes) lose(out, msg::kLostEndOfTagLine());
  text += "\"]";
  return true;
}

std::size_t append_xqwizard_comment(Output& out, std::string_view comment, std::size_t line,
                                    Encoding encoding) {
  // A comment can be megabytes long, so it is copied only if need be.
  const bool plain = comment.find_first_of(std::string_view("{}[&\0", 5)) == kNotFound;
  const std::string escaped = plain ? std::string() : escape_comment(comment);
  const std::string_view text = plain ? comment : escaped;

  std::vector<bool> widened(text.size());
  Padding padding = padding_for(text, widened, encoding);
  if (padding.before != 0 || padding.after != 0) {
    widened = lone_parentheses(text);
    padding = padding_for(text, widened, encoding);
  }
  if (padding.before != 0 || padding.after != 0) lose(out, msg::kLostBraceLikeCharacters());

  CommentLineWrapper filler(out, line, encoding);
  for (int i = 0; i < padding.before; ++i) filler.add("(", 1);
  for_each_piece(text, encoding,
                 [&](std::size_t offset, std::string_view piece, EncodedCharacter seen) {
                   if (widened[offset]) {
                     lose(out, msg::kLostUnpairedParentheses());
                     filler.add(piece == "(" ? "（" : "）", 2);
                   } else if (seen.uncertain) {
                     lose(out, msg::kLostBraceLikeGb18030());
                     filler.add("?", 1);
                   } else {
                     filler.add(piece, seen.bytes);
                   }
                 });
  for (int i = 0; i < padding.after; ++i) filler.add(")", 1);
  return filler.line();
}

}  // namespace xiangqi::pgn
