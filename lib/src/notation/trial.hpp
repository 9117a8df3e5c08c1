// Trying how far written moves can be played, without reporting anything.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "notation/pattern.hpp"

namespace xiangqi {

using Patterns = std::span<const MovePattern>;

/// What the later moves make of an ambiguous one.
struct Fork {
  std::vector<Move> shared;  ///< The moves on which all the longest lines agree.
  std::size_t reach = 0;     ///< The length of those lines.
  bool settled = false;      ///< One line outlived the others; it ends where the last of them died.
};
[[nodiscard]] Fork follow_fork(const Position& start, Patterns patterns, Reading reading);

/// How many of the moves can be played, under the best choice wherever one is ambiguous.
[[nodiscard]] std::size_t reach(Position position, Patterns patterns, Reading reading);

/// The same under whichever reading gets furthest.
[[nodiscard]] std::size_t best_reach(const Position& position, Patterns patterns);

}  // namespace xiangqi
