#include "game/tree.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

namespace xiangqi {

void check_tree(const Game& game) {
  if (game.nodes.empty()) throw std::invalid_argument("the game has no root node");
  // If each node has at most one link to it, and the root none, no walk from the root can loop.
  std::vector<bool> linked(game.nodes.size());
  for (std::size_t id = 0; id < game.nodes.size(); ++id) {
    const Node& node = game.nodes[id];
    const auto refuse = [&](std::string_view why) {
      throw std::invalid_argument(fmt::format("node {} of the game {}", id, why));
    };
    if (node.notes >= game.notes.size()) refuse("has notes that do not exist");
    if (id == kRoot && node.alternative != kRoot) refuse("is the root, but has an alternative");
    for (const NodeId link : {node.next, node.alternative}) {
      if (link == kRoot) continue;
      if (link >= game.nodes.size()) refuse("links to a node that does not exist");
      if (linked[link]) refuse("links to a node that is linked already");
      linked[link] = true;
    }
  }
}

std::vector<NodeId> parents_of(const Game& game) {
  check_tree(game);
  std::vector<NodeId> parents(game.nodes.size(), kUnlinked);
  parents[kRoot] = kRoot;
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    if (node.next != kRoot) parents[node.next] = id;
    if (node.alternative != kRoot) parents[node.alternative] = parents[id];
  });
  return parents;
}

void check_linked(const std::vector<NodeId>& parents, NodeId node) {
  if (node >= parents.size() || parents[node] == kUnlinked)
    throw std::out_of_range(fmt::format("the game has no node {}", node));
}

std::vector<NodeId> path_to(const std::vector<NodeId>& parents, NodeId node) {
  check_linked(parents, node);
  std::vector<NodeId> path;
  for (; node != kRoot; node = parents[node]) path.push_back(node);
  std::reverse(path.begin(), path.end());
  return path;
}

Position play_path(const Game& game, Position position, const std::vector<NodeId>& path) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Node& node = game.nodes[path[i]];
    if (!node.legal || !position.try_play(node.move))
      throw std::invalid_argument(fmt::format("the line has a bad move at ply {}", i + 1));
  }
  return position;
}

}  // namespace xiangqi
