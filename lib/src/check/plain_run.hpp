// The fast path of replaying a game. Nearly every move of every game is played by this loop.
#pragma once

#include "game/record.hpp"
#include "referee/history.hpp"

namespace xiangqi {

/// Where and why `play_plain_run` stopped.
struct PlainRun {
  NodeId next = kRoot;  ///< The first move that was not played, or the root at the line's end.
  /// True if the referee must look at the position, as when `History::note` returns true.
  bool wants_verdict = false;
};

/// Plays the line from `first` and records it in `history`, for as long as each move is plain: it
/// names exactly one piece, and is legal. The caller handles every other move. Leaving the rare
/// cases out lets the compiler keep the state of this loop in registers.
[[nodiscard]] PlainRun play_plain_run(Record& record, NodeId first, NotationChoice reading,
                                      Position& position, History& history);

}  // namespace xiangqi
