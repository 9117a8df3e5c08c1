// Writing games.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/notation.hpp"

namespace xiangqi {

struct WrittenGame {
  std::string bytes;              ///< A whole file; text is UTF-8.
  std::vector<std::string> lost;  ///< What the format could not hold.
};

/// Throws `std::invalid_argument` for an unknown format, for a game with a bad move or start
/// position, and for one that the format cannot hold at all.
[[nodiscard]] WrittenGame write_game(const Game& game, std::string_view format = "pgn",
                                     std::optional<Notation> notation = {});

}  // namespace xiangqi
