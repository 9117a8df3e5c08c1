// Scanning PGN tags, both well-formed and malformed, and escaping tag values and comments. The
// scanning functions look at decoded text from an offset.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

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
[[nodiscard]] std::optional<TagText> scan_odd_tag(std::string_view text, std::size_t offset);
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

}  // namespace xiangqi::pgn
