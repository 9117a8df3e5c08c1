// Scanning PGN tags, both well-formed and malformed, and escaping tag values and comments. The
// scanning functions look at decoded text from an offset.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "text/block.hpp"
#include "text/compiler.hpp"

namespace xiangqi::pgn {

/// A tag as it stands in the text.
struct TagText {
  std::string_view name;
  std::string_view value;  ///< The value as written, with its escapes.
  /// The offset after the closing bracket.
  std::size_t end = 0;
  /// The value has no backslash, & or combining accent, so it can be used as it is.
  bool is_plain = false;
};
/// Whether `[Name "` stands here, whether or not the tag is ever closed.
[[nodiscard]] bool opens_tag(std::string_view text, std::size_t offset);
/// The tag at the offset, if it is complete within its line.
[[nodiscard]] std::optional<TagText> scan_tag(std::string_view text, std::size_t offset);
/// Scans a tag that breaks the rules of PGN: it may have any name, lack quotes, span several lines,
/// or lack its closing quote or bracket.
[[nodiscard]] std::optional<TagText> scan_malformed_tag(std::string_view text, std::size_t offset);
/// Whether a game's tags begin here. The first tag may be malformed.
[[nodiscard]] bool opens_tags(std::string_view text, std::size_t offset);
/// Whether the line is one or more whole tags and nothing else.
[[nodiscard]] bool is_tag_line(std::string_view text, std::size_t offset);
/// Whether this line and the next that is not blank are both tag lines.
[[nodiscard]] bool are_two_tag_lines(std::string_view text, std::size_t offset);

/// PGN cannot escape a brace in a comment or a line break in a tag, so these few characters are
/// written as numeric references, such as `&#125;`.
[[nodiscard]] std::string escape_comment(std::string_view comment);
[[nodiscard]] std::string unescape_comment(std::string_view text);
/// Appends a tag's value with the escapes that PGN needs between quotes.
void append_tag_value(std::string& out, std::string_view value);
[[nodiscard]] std::string unescape_tag_value(std::string_view text);

// The rest of this file is the fast path for plain tags: `[Name "value"]` with exactly that spacing
// and nothing to unescape. Nearly all tags are plain and a game has a dozen, so it is inline.

/// The offset of the first byte that may be a quote, a control character, or part of an escape or
/// an accent.
XIANGQI_ALWAYS_INLINE inline std::size_t find_special_byte(std::string_view text,
                                                           std::size_t offset) {
  return find_marked(text, offset, [](SimdBlock block) {
    // The second argument of `equal` masks out bits, so one test finds several bytes: " and &, the
    // bytes 0 to 15, and CC and CD, which begin combining accents.
    return block.equal('"', 4) | block.equal('\0', 15) | block.equal('\\') | block.equal('\xCC', 1);
  });
}

/// The size of the tag's name if exactly `[Name "` stands at the offset, or else 0.
XIANGQI_ALWAYS_INLINE inline std::size_t plain_name_size(std::string_view text,
                                                         std::size_t offset) {
  if (offset + SimdBlock::kSize + 3 > text.size() || text[offset] != '[') return 0;
  const char* const name = &text[offset + 1];
  const std::size_t size = first_marked(~SimdBlock(name).letters());
  return name[size] == ' ' && name[size + 1] == '"' ? size : 0;
}

/// Fills `tag` as `scan_tag` would and returns true, if a plain tag stands at the offset.
XIANGQI_ALWAYS_INLINE inline bool scan_plain_tag(std::string_view text, std::size_t offset,
                                                 TagText& tag) {
  const std::size_t size = plain_name_size(text, offset);
  if (size == 0) return false;
  const std::size_t value = offset + size + 3;
  // The tag is plain only if the first special byte is its closing quote.
  const std::size_t stop = find_special_byte(text, value);
  if (stop + 1 >= text.size() || text[stop] != '"' || text[stop + 1] != ']') return false;
  tag = {{&text[offset + 1], size}, {&text[value], stop - value}, stop + 2, true};
  return true;
}

}  // namespace xiangqi::pgn
