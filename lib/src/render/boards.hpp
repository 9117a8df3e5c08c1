// Pictures of a position.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "render/palette.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

struct BoardStyle {
  bool chinese = false;  ///< Characters, rather than Western letters.
  bool flip = false;     ///< Black at the bottom.
  Palette palette;
  bool ranks_from_one = false;  ///< For the labels of a text board.
};

/// A moment of a game.
struct Scene {
  Setup setup;
  std::optional<Position> position;  ///< Nothing for a title card.
  std::optional<Move> last_move;
  std::optional<Ruling> ruling;
  int ply = 0;
};

/// After this many plies of the main line, or after all its legal ones.
[[nodiscard]] Scene scene_at(const Game& game, std::optional<int> ply,
                             const RefereeSettings& settings);
/// "Red to move", "Black to move, in check", or the ending.
[[nodiscard]] std::string caption(const Scene& scene);

/// Each side has its own character for every piece, so that no colour is needed.
[[nodiscard]] std::string_view piece_character(Piece piece);

[[nodiscard]] std::string draw_text(const Setup& setup, const BoardStyle& style);
[[nodiscard]] std::string draw_svg(const Scene& scene, const BoardStyle& style,
                                   std::string_view title);

}  // namespace xiangqi
