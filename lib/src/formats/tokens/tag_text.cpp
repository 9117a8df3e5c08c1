#include "formats/tokens/tag_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/tokens/named_fields.hpp"
#include "formats/tokens/tokens.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

/// A character reference such as &#125;, and the text that it stands for.
using CharacterReference = std::pair<std::string_view, std::string_view>;
constexpr std::array<CharacterReference, 6> kCharacterReferences{{{"&#125;", "}"},
                                                                  {"&#123;", "{"},
                                                                  {"&#91;", "["},
                                                                  {"&#38;", "&"},
                                                                  {"&#10;", "\n"},
                                                                  {"&#0;", {"\0", 1}}}};

const CharacterReference* reference_at(std::string_view text, std::size_t offset) {
  const auto* const found = std::find_if(kCharacterReferences.begin(), kCharacterReferences.end(),
                                         [&](const CharacterReference& reference) {
                                           return text.substr(offset).starts_with(reference.first);
                                         });
  return found == kCharacterReferences.end() ? nullptr : found;
}

/// Appends the character at the offset and returns its size. It is written as a numeric reference
/// if `special` is set, or if it would otherwise be read back as something else.
std::size_t append_escaped(std::string& out, std::string_view text, std::size_t offset,
                           bool special) {
  const char c = text[offset];
  if (special || c == '\0' || (c == '&' && reference_at(text, offset) != nullptr)) {
    for (const auto& [reference, plain] : kCharacterReferences) {
      if (!text.substr(offset).starts_with(plain)) continue;
      out += reference;
      return plain.size();
    }
  }
  out += c;
  return 1;
}

/// Decodes the `kCharacterReferences` and, if `backslashes` is set, PGN's escapes of a quote and a
/// backslash.
std::string unescape(std::string_view text, bool backslashes) {
  std::string plain;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::string_view pair = text.substr(offset, 2);
    if (const CharacterReference* const reference =
            pair == "&#" ? reference_at(text, offset) : nullptr) {
      plain += reference->second;
      offset += reference->first.size();
      continue;
    }
    if (backslashes && (pair == "\\\"" || pair == "\\\\")) ++offset;
    plain += text[offset++];
  }
  return plain;
}

// Word processors turn typed quotes into curly ones.
bool is_quote(char32_t folded) { return folded == '"' || folded == U'“' || folded == U'”'; }

/// The `[Name "` of a tag. `value` is the offset after the quote, and `plain_quote` is false for a
/// curly or full-width quote.
struct TagOpening {
  std::string_view name;
  std::size_t value;
  bool plain_quote;
};

constexpr auto kIsNameByte = [] {
  std::array<bool, 256> table{};
  for (unsigned c = 0; c < table.size(); ++c) table[c] = is_letter(c) || is_digit(c) || c == '_';
  return table;
}();

std::optional<TagOpening> scan_opening(std::string_view text, std::size_t offset) {
  const Character bracket = folded_at(text, offset);
  if (bracket.code != '[') return std::nullopt;
  const std::size_t name = skip_spaces(text, offset + bracket.size);
  for (offset = name; offset < text.size() && kIsNameByte[byte_at(text, offset)];) ++offset;
  const std::size_t quote_at = skip_spaces(text, offset);
  const Character quote = folded_at(text, quote_at);
  if (offset == name || !is_quote(quote.code)) return std::nullopt;
  return TagOpening{{text.data() + name, offset - name}, quote_at + quote.size, quote.size == 1};
}

/// The end of the tag if a closing bracket follows the offset, or else 0.
std::size_t closing_bracket(std::string_view text, std::size_t offset) {
  offset = skip_spaces(text, offset);
  const Character bracket = folded_at(text, offset);
  return bracket.code == ']' ? offset + bracket.size : 0;
}

// Limits in bytes on a malformed tag, so that a stray bracket cannot swallow the moves.
constexpr std::size_t kLongestName = 60;
constexpr std::size_t kLongestMalformedTag = 2048;

/// Like `is_quote`, but an apostrophe counts too.
bool is_any_quote(char32_t folded) { return is_quote(folded) || folded == '\''; }

/// Scans a tag without quotes, such as [Round 3] or [红方：小王], from the start of its name.
std::optional<TagText> scan_unquoted(std::string_view text, std::size_t name) {
  const std::string_view line = line_at(text, name);
  const std::size_t close = line.find(']');
  if (close == kNotFound) return std::nullopt;
  const auto is_separator_at = [&](std::size_t at) {
    return is_one_of(U" \t:=", folded_at(line, at).code);
  };
  std::size_t end = 0;
  while (end < close && !is_separator_at(end)) end += character_at(line, end).size;
  std::size_t value = end;
  while (value < close && is_separator_at(value)) value += character_at(line, value).size;
  return TagText{line.substr(0, end), line.substr(value, close - value), name + close + 1};
}

/// Scans a malformed tag's value from just after its opening quote. The value may go on over a few
/// lines, or lack its closing quote or bracket.
std::optional<TagText> scan_quoted(std::string_view text, std::string_view name,
                                   std::size_t value) {
  constexpr int kMaxLines = 8;
  int lines = 0;
  for (std::size_t at = value; at < text.size() && lines < kMaxLines;) {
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

bool opens_tag(std::string_view text, std::size_t offset) {
  return plain_name_size(text, offset) != 0 || scan_opening(text, offset).has_value();
}

std::optional<TagText> scan_tag(std::string_view text, std::size_t offset) {
  if (TagText tag; scan_plain_tag(text, offset, tag)) return tag;
  const std::optional<TagOpening> opening = scan_opening(text, offset);
  if (!opening) return std::nullopt;
  const auto ending_at = [&](std::size_t quote, std::size_t size) -> std::optional<TagText> {
    const std::size_t end = closing_bracket(text, quote + size);
    if (end == 0) return std::nullopt;
    return TagText{opening->name, text.substr(opening->value, quote - opening->value), end};
  };
  // A value may end in a backslash that was not meant as an escape: [Site "C:\"].
  std::optional<TagText> last_resort;
  for (std::size_t at = opening->value; at < text.size() && !is_line_break(text[at]); ++at) {
    if (text[at] == '\\' && at + 1 < text.size() && (text[at + 1] == '"' || text[at + 1] == '\\')) {
      if (text[++at] == '"' && !last_resort) last_resort = ending_at(at, 1);
    } else if (text[at] == '"' || (!opening->plain_quote && !is_continuation(byte_at(text, at)))) {
      const Character quote = folded_at(text, at);
      if (std::optional<TagText> tag =
              is_quote(quote.code) ? ending_at(at, quote.size) : std::nullopt)
        return tag;
    }
  }
  return last_resort;
}

bool is_tag_line(std::string_view text, std::size_t offset) {
  offset = skip_spaces(text, offset);
  while (const std::optional<TagText> tag = scan_tag(text, offset)) {
    offset = skip_spaces(text, tag->end);
    if (offset == text.size() || is_line_break(text[offset])) return true;
  }
  return false;
}

bool are_two_tag_lines(std::string_view text, std::size_t offset) {
  return is_tag_line(text, offset) && is_tag_line(text, skip_blank(text, next_line(text, offset)));
}

std::string escape_comment(std::string_view comment) {
  std::string out;
  for (std::size_t offset = 0; offset < comment.size();) {
    const char c = comment[offset];
    offset += append_escaped(out, comment, offset,
                             c == '}' || c == '{' || (c == '[' && opens_tag(comment, offset)));
  }
  return out;
}

std::string unescape_comment(std::string_view text) { return unescape(text, false); }

void append_tag_value(std::string& out, std::string_view value) {
  const std::size_t plain = find_special_byte(value, 0);
  out += value.substr(0, plain);
  value.remove_prefix(plain);
  for (std::size_t offset = 0; offset < value.size();) {
    if (value[offset] == '"' || value[offset] == '\\') out += '\\';
    offset += append_escaped(out, value, offset, value[offset] == '\n');
  }
}

std::string unescape_tag_value(std::string_view text) { return unescape(text, true); }

std::optional<TagText> scan_malformed_tag(std::string_view text, std::size_t offset) {
  if (folded_at(text, offset).code != '[') return std::nullopt;
  text = text.substr(0, character_start(text, offset + kLongestMalformedTag));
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
  const std::optional<TagText> tag = scan_malformed_tag(text, offset);
  if (!tag) return false;
  // A title or forum markup such as [url="..."] also stands in brackets, so a malformed tag needs
  // quotes without =, or a known name.
  const std::string_view whole = text.substr(offset, tag->end - offset);
  const std::string name = tag_name_for(tag->name);
  return (contains(whole, "\"") && !contains(whole, "=")) ||
         (!tag->value.empty() && known_tag(name) != nullptr && name != "Game");
}

}  // namespace xiangqi::pgn
