// Recognising stock phrases in Chinese, English and Vietnamese: the heading of a branch, the number
// of a game, and the side to move.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "xiangqi/position.hpp"

namespace xiangqi {

/// The size of the first choice that the text begins with, or 0. `choices` is a list such as
/// "Red|Black". ASCII letters match in either case.
[[nodiscard]] std::size_t match_prefix(std::string_view text, std::string_view choices);

/// The label with which a book introduces one of several continuations, such as "(一)", "乙、",
/// "第二种下法：" or "Biến 2".
struct BranchHeading {
  /// The offset after the label.
  std::size_t end = 0;
  /// Identifies the kind of numeral and punctuation. Sibling branches have the same style.
  std::size_t style = 0;
  /// The numeral is the first of its series: 1, 一, 甲 or A.
  bool is_first = false;
  /// The label has a word, as in 变二, 第二种 or "option B", and not only a numeral.
  bool has_label_word = false;
};
/// The branch's label that begins at the offset, if there is one.
[[nodiscard]] std::optional<BranchHeading> branch_heading_at(std::string_view text,
                                                             std::size_t offset);

/// Whether a line opens with "第2局", "Game 2" or "Ván 2".
[[nodiscard]] bool opens_with_game_number(std::string_view line);

/// The side to move according to words such as 黑先 or "Black to move". Nothing if the text names
/// no side or both.
[[nodiscard]] std::optional<Side> side_in_words(std::string_view text);

}  // namespace xiangqi
