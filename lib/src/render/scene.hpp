// The position that a picture shows, and what is said under it.
#pragma once

#include <optional>
#include <string>

#include "xiangqi/game.hpp"

namespace xiangqi {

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
[[nodiscard]] Message caption_of(const Scene& scene);
[[nodiscard]] inline std::string caption(const Scene& scene,
                                         Language language = Language::kEnglish) {
  return caption_of(scene).text(language);
}

}  // namespace xiangqi
