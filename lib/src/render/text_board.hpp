// A board for a terminal.
#pragma once

#include <string>

#include "render/board_style.hpp"

namespace xiangqi {

/// Draws a board as lines of text for a terminal.
[[nodiscard]] std::string text_board(const Setup& setup, const BoardStyle& style);

}  // namespace xiangqi
