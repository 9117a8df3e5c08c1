// A game shown move by move, as `xiangqi replay` does. The entry points are in xiangqi/drawing.hpp.
#pragma once

#include <optional>

#include "render/board_style.hpp"

namespace xiangqi {

/// `ReplayOptions` for one game, with every default settled.
struct MoveListStyle {
  Notation notation = Notation::kChinese;
  std::optional<int> last_ply;
  bool boards = false;
  bool explain = false;
  bool variations = false;
  BoardStyle board;  ///< Its language is that of the whole list.
  RefereeSettings referee;
};

}  // namespace xiangqi
