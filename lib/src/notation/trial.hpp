// Trying how many moves of a written sequence can be played, without reporting any fault. Callers
// use this to compare different ways of reading a record.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "notation/pattern.hpp"

namespace xiangqi {

/// The written moves of a line, in the order of play.
using Patterns = std::span<const MovePattern>;

/// What the later moves of a game reveal about an ambiguous move. Each meaning of the move is
/// played on as a separate line, until a later move is illegal in that line.
struct Fork {
  /// The moves, from the ambiguous one on, that all surviving lines share.
  std::vector<Move> shared;
  /// The number of moves for which the surviving lines were followed.
  std::size_t reach = 0;
  /// Exactly one line survived. It was followed up to the move that ruled out its last rival.
  bool settled = false;
};
/// Plays on from an ambiguous move, which is the first of `patterns`.
[[nodiscard]] Fork follow_fork(const Position& start, Patterns patterns, NotationChoice choice);

/// How many of the moves can be played before one is illegal. An ambiguous move is given the
/// meaning that lets the most moves be played.
[[nodiscard]] std::size_t reach(Position position, Patterns patterns, NotationChoice choice);

/// Like `reach`, but under whichever `NotationChoice` lets the most moves be played.
[[nodiscard]] std::size_t best_reach(const Position& position, Patterns patterns);

}  // namespace xiangqi
