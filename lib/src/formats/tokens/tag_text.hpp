// The tags of PGN, proper and odd, and the escapes of tags and comments. Each function looks at
// decoded text from an offset.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace xiangqi::pgn {

struct TagText {
  std::string_view name;
  std::string_view value;  ///< Still escaped.
  std::size_t end = 0;
  bool is_plain = false;  ///< The value is known to hold no \\, & or combining accent.
};
/// Whether a tag begins here, whole or not.
[[nodiscard]] bool opens_tag(std::string_view text, std::size_t offset);
[[nodiscard]] std::optional<TagText> scan_tag(std::string_view text, std::size_t offset);
/// A tag with any name, without quotes, over several lines, or with a closing mark missing.
[[nodiscard]] std::optional<TagText> scan_odd_tag(std::string_view text, std::size_t offset);
/// Whether a game's tags begin here, the first being odd or not.
[[nodiscard]] bool opens_tags(std::string_view text, std::size_t offset);
/// Whether the line is one or more whole tags and nothing else.
[[nodiscard]] bool is_tag_line(std::string_view text, std::size_t offset);
/// Whether this line and the next that is not blank are both tag lines.
[[nodiscard]] bool are_two_tag_lines(std::string_view text, std::size_t offset);

/// PGN cannot escape a brace in a comment or a line break in a tag, so these few characters are
/// written as numeric references, such as `&#125;`.
[[nodiscard]] std::string escape_comment(std::string_view comment);
[[nodiscard]] std::string unescape_comment(std::string_view text);
void append_tag_value(std::string& out, std::string_view value);
[[nodiscard]] std::string unescape_tag_value(std::string_view text);

}  // namespace xiangqi::pgn
