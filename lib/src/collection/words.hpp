// Normal forms for comparing texts regardless of their spacing.
#pragma once

#include <string>
#include <string_view>

namespace xiangqi {

/// The text without white space.
[[nodiscard]] std::string without_spaces(std::string_view text);
/// The text without white space, and with a marker byte at both ends of each number and each Latin
/// word. A search in this form matches only whole words: "Anna" is not in "Joanna", nor "1" in
/// "12".
[[nodiscard]] std::string marked_words(std::string_view text);
/// The text without white space, and with a marker byte around each line and punctuation mark. A
/// search in this form matches only whole clauses: 好棋 is in 好棋，红优 but not in 不是好棋.
[[nodiscard]] std::string marked_clauses(std::string_view text);

}  // namespace xiangqi
