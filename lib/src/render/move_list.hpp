// Listing a game move by move, as `xiangqi replay` does. The entry points are in
// xiangqi/drawing.hpp.
#pragma once

#include <optional>

#include "render/board_style.hpp"

namespace xiangqi {

/// The `ReplayOptions` for one game, with all defaults filled in.
struct MoveListStyle {
  Notation notation = Notation::kChinese;
  std::optional<int> last_ply;
  bool boards = false;
  bool explain = false;
  bool variations = false;
  BoardStyle board;  ///< `board.language` is the language of the whole list.
  RefereeSettings referee;
};

}  // namespace xiangqi
