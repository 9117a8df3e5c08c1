// Going through a tree a line at a time, which is the order of all that scripts get of one.
#pragma once

#include <cstddef>
#include <vector>

#include "game/tree.hpp"

namespace xiangqi {

struct MoveOfLine {
  NodeId node = kRoot;
  int ply = 1;                ///< Counted from the game's start.
  std::size_t variation = 0;  ///< 0 is the main line; the others count from 1 as they come.
  Position before;
};

/// Whether no legal move goes on with the node's line.
[[nodiscard]] inline bool ends_line(const Game& game, NodeId node) {
  const NodeId next = game.nodes[node].next;
  return next == kRoot || !game.nodes[next].legal;
}

/// Calls `visit(MoveOfLine)` for every legal move: the main line, and then each variation from
/// where it branches to its end, the latest branch first. So the move before one at ply N is
/// always the last that was visited at ply N - 1.
template <class Visit>
void for_each_move_by_line(const Game& game, Visit&& visit) {
  std::vector<MoveOfLine> branches;
  std::size_t variations = 0;
  MoveOfLine at{game.nodes[kRoot].next, 1, 0, start_position(game)};
  for (;;) {
    while (at.node != kRoot) {
      const Node& node = game.nodes[at.node];
      if (node.alternative != kRoot) branches.push_back({node.alternative, at.ply, 0, at.before});
      if (!node.legal) break;
      visit(static_cast<const MoveOfLine&>(at));
      at.before.play(node.move);
      at.node = node.next;
      ++at.ply;
    }
    if (branches.empty()) return;
    at = branches.back();
    branches.pop_back();
    if (game.nodes[at.node].legal) at.variation = ++variations;
  }
}

}  // namespace xiangqi
