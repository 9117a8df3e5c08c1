// A game shown move by move.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/writer.hpp"
#include "render/board_style.hpp"

namespace xiangqi {

struct MoveListStyle {
  Notation notation = Notation::kChinese;
  std::optional<int> last_ply;
  bool boards = false;
  bool explain = false;
  bool variations = false;
  BoardStyle board;  ///< Its language is that of the whole list.
  RefereeSettings referee;
};

void append_move_list(NumberedText& out, std::string_view file, const Game& game,
                      const MoveListStyle& style);
/// The members that replay adds to validate's object.
void append_move_list_json(std::string& out, const Game& game, const MoveListStyle& style,
                           Language language = Language::kEnglish);

}  // namespace xiangqi
