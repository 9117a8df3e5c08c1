#include "game/tree.hpp"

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

}  // namespace xiangqi
