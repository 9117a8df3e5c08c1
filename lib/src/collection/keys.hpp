// What games are sorted, split and counted by: a tag's name in any case, "year" or "plies".
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Empty if the game has none. A tag that is itself called Year or Plies goes first.
[[nodiscard]] std::string value_of_key(const Game& game, std::string_view key);
/// Whether a value says nothing, as "?", "*" and "????.??.??" do.
[[nodiscard]] bool says_nothing(std::string_view value);

/// With 第3轮 for 第三轮. Names hold numerals too, so only those after 第 change, and a value that
/// is nothing else.
[[nodiscard]] std::string with_digits(std::string_view text);

/// Appends bytes that compare as the key's values should: dates and numbers by their meaning, and
/// text whatever its case, accents, padding and script. What says nothing is last, even in reverse.
void append_rank(std::string& rank, std::string_view key, std::string_view value, bool reverse);

}  // namespace xiangqi
