// Tags that break PGN's rules, and must still not cost the moves.
#include <algorithm>

#include "formats/common/tokens.hpp"
#include "formats/common/unread.hpp"
#include "formats/loose_text/heading.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {
namespace {

constexpr std::size_t kLongestName = 60;
constexpr std::size_t kLongestOddTag = 2048;

bool is_any_quote(char32_t folded) {
  return folded == '"' || folded == '\'' || folded == U'“' || folded == U'”';
}

/// [Round 3] or [红方：小王].
std::optional<TagText> scan_unquoted(std::string_view text, std::size_t name) {
  const std::string_view line = line_at(text, name);
  const std::size_t close = line.find(']');
  if (close == kNotFound) return std::nullopt;
  std::size_t end = 0;
  while (end < close && !contains(" \t:=", folded(line.substr(end, character_at(line, end).size))))
    end += character_at(line, end).size;
  std::size_t value = end;
  while (value < close &&
         contains(" \t:=", folded(line.substr(value, character_at(line, value).size))))
    value += character_at(line, value).size;
  return TagText{line.substr(0, end), line.substr(value, close - value), name + close + 1};
}

/// From after the opening quote. The value may go on over a few lines, or lack its closing marks.
std::optional<TagText> scan_quoted(std::string_view text, std::string_view name,
                                   std::size_t value) {
  constexpr int kMostLines = 8;
  int lines = 0;
  for (std::size_t at = value; at < text.size() && lines < kMostLines;) {
    const Character here = folded_at(text, at);
    const std::size_t next = skip_blank(text, at + here.size);
    if (is_any_quote(here.code) && folded_at(text, next).code == ']')
      return TagText{name, text.substr(value, at - value), next + folded_at(text, next).size};
    if (is_line_break(here.code) && folded_at(text, next).code == '[') break;
    lines += is_line_break(here.code) ? 1 : 0;
    at = is_line_break(here.code) ? next : at + here.size;
  }
  const std::size_t end = line_end(text, value);
  if (end == text.size()) return std::nullopt;
  std::string_view rest = trim(text.substr(value, end - value));
  if (rest.ends_with(']') || rest.ends_with('"')) rest.remove_suffix(1);
  return TagText{name, rest, end};
}

}  // namespace

std::optional<TagText> scan_odd_tag(std::string_view text, std::size_t offset) {
  if (folded_at(text, offset).code != '[' || record_begins(text, offset)) return std::nullopt;
  std::size_t limit = std::min(text.size(), offset + kLongestOddTag);
  while (limit < text.size() && is_continuation(byte_at(text, limit))) --limit;
  text = text.substr(0, limit);
  const std::size_t name = skip_blank(text, offset + folded_at(text, offset).size);
  const char32_t first = folded_at(text, name).code;
  if (!is_latin_letter(first) && !is_han(first) && first != '%' && first != '_')
    return std::nullopt;
  std::size_t at = name;
  for (Character c = folded_at(text, at); c.size != 0 && !is_any_quote(c.code) && c.code != ']' &&
                                          c.code != '[' && at < name + kLongestName;
       c = folded_at(text, at))
    at += c.size;
  std::string_view words = trim(text.substr(name, at - name));
  for (const std::string_view sign : {":", "=", "："}) {
    if (words.ends_with(sign)) words = trim(words.substr(0, words.size() - sign.size()));
  }
  const char32_t quote = folded_at(text, at).code;
  // An apostrophe inside a word opens no value.
  const bool quoted = is_any_quote(quote) && (quote != '\'' || is_space(text[at - 1])) &&
                      line_end(words, 0) == words.size();
  const std::optional<TagText> tag =
      quoted ? scan_quoted(text, words, at + folded_at(text, at).size) : scan_unquoted(text, name);
  return tag && !find_two_moves(text, offset + folded_at(text, offset).size, tag->end)
             ? tag
             : std::nullopt;
}

bool opens_tags(std::string_view text, std::size_t offset) {
  if (opens_tag(text, offset)) return true;
  const std::optional<TagText> tag = scan_odd_tag(text, offset);
  if (!tag) return false;
  // A title may stand in brackets too, and so may a forum's markup.
  const std::string_view whole = text.substr(offset, tag->end - offset);
  const std::string name = tag_name_for(tag->name);
  return (contains(whole, "\"") && !contains(whole, "=")) ||
         (!tag->value.empty() && known_tag(name) && name != "Game");
}

}  // namespace xiangqi::pgn
