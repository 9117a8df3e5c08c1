// The key that is kept in memory for each record until all records have been seen.
#pragma once

#include <cstddef>
#include <string>

#include "text/hash.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// A truncated copy needs this many plies to be recognised. A shorter record may be a different
/// game with the same opening.
inline constexpr std::size_t kShortestCutCopy = 40;

/// The summary of a record that stays in memory until all records have been seen.
struct CopyKey {
  /// A hash of the start position and the first `kMinTruncatedPlies` plies, or of the whole content
  /// of a record without moves. Copies of a game always have the same bucket, so only the records
  /// within a bucket are compared.
  Hash family;
  /// A hash of the rest of the main line, the result and the identifying tags as written. A short
  /// record from the opening position that names no player is hashed by its whole content. Records
  /// with the same `bucket` and `rest` are always copies.
  Hash rest;
  /// True if both hashes were computed from the game's mirror image. A game and its mirror image
  /// are both represented by whichever has the smaller bytes.
  bool reflected = false;
};

/// Computes a record's key. Every move in the game's tree must be legal.
[[nodiscard]] CopyKey copy_key(const Game& game, bool match_mirror);
/// The main line after its first `kMinTruncatedPlies` plies, as two bytes for each move.
[[nodiscard]] std::string later_moves(const Game& game, bool reflect);

}  // namespace xiangqi
