// Looking for something along a game's main line, or along all its lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/tree.hpp"

namespace xiangqi {

enum class Coverage : std::uint8_t { kMainLine, kWholeTree };

/// Where a walk stands: at the start, or after a legal move.
struct Stop {
  const Position& position;
  const std::vector<Played>& path;  ///< From the start.
  bool in_main_line;
  bool ends_line;
};

enum class Onward : std::uint8_t { kGoOn, kLeaveLine, kFinish };

/// Calls `visit(stop)` for each position: a move, what follows it, then its alternatives. So the
/// main line comes first. Returns whether `visit` said to finish.
template <class Visit>
bool walk_lines(const Game& game, Coverage coverage, Visit&& visit) {
  if (!game.final_position) return false;
  const auto first_legal = [&](NodeId id) {
    while (id != kRoot && !game.nodes[id].legal)
      id = coverage == Coverage::kWholeTree ? game.nodes[id].alternative : kRoot;
    return id;
  };
  struct Waiting {
    NodeId id;
    std::size_t plies_before;
    bool in_main_line;
  };
  Position position = start_position(game);
  std::vector<Played> path;
  for (std::vector<Waiting> waiting{{kRoot, 0, true}}; !waiting.empty();) {
    const Waiting at = waiting.back();
    waiting.pop_back();
    const Node& node = game.nodes[at.id];
    for (; path.size() > at.plies_before; path.pop_back()) position.undo(path.back());
    if (at.id != kRoot) path.push_back(position.play(node.move));
    const NodeId reply = first_legal(node.next);
    const Onward onward = visit(Stop{position, path, at.in_main_line, reply == kRoot});
    if (onward == Onward::kFinish) return true;
    if (const NodeId other =
            coverage == Coverage::kWholeTree ? first_legal(node.alternative) : kRoot;
        other != kRoot)
      waiting.push_back({other, at.plies_before, false});
    if (onward == Onward::kGoOn && reply != kRoot)
      waiting.push_back({reply, path.size(), at.in_main_line && reply == node.next});
  }
  return false;
}

}  // namespace xiangqi
