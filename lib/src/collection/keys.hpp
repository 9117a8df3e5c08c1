// The keys by which games are sorted, split and counted. A key is a tag's name in upper or lower
// case, "year", "plies" or "folder".
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// The game's value for a key, or an empty string. A tag named Year, Plies or Folder takes
/// precedence over the computed value.
[[nodiscard]] std::string value_of_key(const Game& game, std::string_view key);
/// A path without its last part; empty if it has only one.
[[nodiscard]] std::string_view folder_of(std::string_view path);
/// Bytes whose order is the natural order of file names, in which text is compared as for a key.
[[nodiscard]] std::string file_name_sort_key(std::string_view name);
/// Whether a value is empty or only stands for "unknown", as "?", "*" and "????.??.??" do.
[[nodiscard]] bool is_placeholder(std::string_view value);

/// Replaces Chinese numerals with digits, so that 第三轮 becomes 第3轮. Names contain numerals too,
/// so a number is replaced only if it follows 第 or 卷, or is the whole text.
[[nodiscard]] std::string with_digits(std::string_view text);

/// Appends bytes whose byte order is the sort order of the key's values. Dates and numbers sort by
/// their meaning, and text sorts regardless of case, accents, padding and script. A placeholder
/// such as "?" sorts last, even if `reverse` is set.
void append_value_sort_key(std::string& sort_key, std::string_view key, std::string_view value,
                           bool reverse);

}  // namespace xiangqi
