// The loop through which nearly every ply of every game goes.
#pragma once

#include "game/record.hpp"
#include "referee/history.hpp"

namespace xiangqi {

struct PlainRun {
  NodeId next = kRoot;         ///< The move that it did not play; the root at the line's end.
  bool wants_verdict = false;  ///< As `History::note` said of the last move played.
};

/// Plays the line from `first` and notes it in the history, for as long as each move plainly names
/// one piece and is legal. Whatever else a move may need is left to the caller: with no rare path
/// in it, this loop keeps its state in registers.
[[nodiscard]] PlainRun play_plain_run(Record& record, NodeId first, Reading reading,
                                      Position& position, History& history);

}  // namespace xiangqi
