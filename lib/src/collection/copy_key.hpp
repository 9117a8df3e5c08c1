// The little that is remembered of each record until all have been seen.
#pragma once

#include <cstddef>
#include <string>

#include "text/hash.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// A record that stops sooner than this may be another game with the same opening.
inline constexpr std::size_t kShortestCutCopy = 40;

struct CopyKey {
  /// Of the start and the first `kShortestCutCopy` plies; without moves, of all that the record
  /// says. Copies always share it.
  Hash family;
  /// Of the rest of the main line, and the tags that say which game it is, as written. For a record
  /// that is too short to be known without players, of all that it says. Within a family, records
  /// that share it are always copies.
  Hash rest;
  /// Both are of the game's reflection, which stands for the two.
  bool reflected = false;
};

/// Every linked move must be legal.
[[nodiscard]] CopyKey copy_key(const Game& game, bool match_mirror);
/// The main line after its first `kShortestCutCopy` plies, in two bytes a move.
[[nodiscard]] std::string later_moves(const Game& game, bool reflect);

}  // namespace xiangqi
