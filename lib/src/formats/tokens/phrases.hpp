// Set phrases that say where moves belong: the heading of a branch or of a game, and the side to
// move.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "xiangqi/position.hpp"

namespace xiangqi {

/// The size of the first of the choices, which are parted by |, that the text begins with; or 0.
/// ASCII letters match in either case.
[[nodiscard]] std::size_t match_any(std::string_view text, std::string_view choices);

/// "(一)", "乙、", "第二种下法：" or "Biến 2".
struct BranchHeading {
  std::size_t end = 0;
  std::size_t style = 0;  ///< The same for the branches of one choice.
  bool is_first = false;
  bool is_named = false;  ///< It has a word such as 变 or "variation".
};
[[nodiscard]] std::optional<BranchHeading> branch_heading_at(std::string_view text,
                                                             std::size_t offset);

/// Whether a line opens with "第2局", "Game 2" or "Ván 2".
[[nodiscard]] bool numbers_a_game(std::string_view line);

/// The side that words such as 黑先 or "Black to move" give the first move.
[[nodiscard]] std::optional<Side> side_in_words(std::string_view text);

}  // namespace xiangqi
