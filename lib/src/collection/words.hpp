// Comparing text by its words, whatever the spaces between them.
#pragma once

#include <string>
#include <string_view>

namespace xiangqi {

/// The text without white space.
[[nodiscard]] std::string without_spaces(std::string_view text);
/// The same, with a mark at both ends of each number and each word in Latin letters. One such form
/// is then found in another only as whole words: "Anna" is not in "Joanna", nor "1" in "12".
[[nodiscard]] std::string marked_words(std::string_view text);
/// Likewise with marks around lines and punctuation, so that 好棋 is found in 好棋，红优 but not in
/// 不是好棋.
[[nodiscard]] std::string marked_clauses(std::string_view text);

}  // namespace xiangqi
