// Helpers for a front end that takes text from a user or shows a record's text on a terminal. None
// of them depends on the locale. xiangqi.hpp does not include this header.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace xiangqi {

/// The bytes as valid UTF-8, with U+FFFD in place of each bad byte.
[[nodiscard]] std::string to_valid_utf8(std::string_view bytes);
/// The text with control characters and direction overrides spelled out, as in `\x1b`, so that a
/// record cannot control the terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// The columns that the text takes on a terminal. A Chinese character takes two.
[[nodiscard]] std::size_t display_width(std::string_view text);
/// The text followed by enough spaces to fill this many columns.
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);
/// The text cut to at most this many characters. If any were cut, it ends in an ellipsis.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t characters);

/// The text without ASCII, ideographic and no-break spaces at its ends.
[[nodiscard]] std::string_view trim_spaces(std::string_view text);
/// Removes the first word from the text and returns that word; empty if no word is left.
std::string_view take_word(std::string_view& text);
/// The text with its ASCII letters in lower case.
[[nodiscard]] std::string lower_case(std::string_view text);
/// The text with every `from` replaced by `to`.
[[nodiscard]] std::string replaced(std::string_view text, std::string_view from,
                                   std::string_view to);
/// The number, if the text is one to nine decimal digits and nothing else.
[[nodiscard]] std::optional<int> parse_number(std::string_view text);

/// A file name's extension, in lower case and with its dot; empty if the name has none.
[[nodiscard]] std::string extension_of(std::string_view path);

}  // namespace xiangqi
