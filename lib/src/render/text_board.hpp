// A board for a terminal.
#pragma once

#include <string>

#include "render/board_style.hpp"

namespace xiangqi {

[[nodiscard]] std::string text_board(const Setup& setup, const BoardStyle& style);

}  // namespace xiangqi
