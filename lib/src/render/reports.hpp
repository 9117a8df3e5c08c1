// What is said about a game, to people and as JSON.
#pragma once

#include <optional>
#include <string_view>

#include "formats/writer.hpp"
#include "render/boards.hpp"

namespace xiangqi {

struct DiagnosticStyle {
  Palette palette;
  bool boards = false;
  bool ranks_from_one = false;  ///< A board is labelled as the message names its points.
};

/// In the form of a compiler's message, which editors can jump to.
void append_diagnostic(NumberedText& out, std::string_view file, bool is_game,
                       const Diagnostic& diagnostic, const DiagnosticStyle& style);

/// The members of validate's object, without its closing brace.
void append_verdict_json(NumberedText& out, std::string_view file, bool is_game, const Game& game);

struct MoveListStyle {
  Notation notation = Notation::kChinese;
  std::optional<int> last_ply;
  bool boards = false;
  bool explain = false;
  BoardStyle board;
  RefereeSettings referee;
};

void append_move_list(NumberedText& out, std::string_view file, const Game& game,
                      const MoveListStyle& style);
/// The members that replay adds to validate's object.
void append_move_list_json(std::string& out, const Game& game, const MoveListStyle& style);

}  // namespace xiangqi
