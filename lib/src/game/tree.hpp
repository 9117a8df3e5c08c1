// Going through a tree of moves without recursion: real opening books are too deep for the stack.
#pragma once

#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// For a game that a caller may have built or changed. Throws `std::invalid_argument` unless every
/// index is in range and no node is linked twice, so that the functions here can walk it.
void check_tree(const Game& game);

/// In place of the parent of a node that nothing leads to.
inline constexpr NodeId kUnlinked = ~NodeId{0};
/// Each node's parent, after `check_tree`. The root is its own.
[[nodiscard]] std::vector<NodeId> parents_of(const Game& game);
/// Throws `std::out_of_range` unless the root leads to the node.
void check_linked(const std::vector<NodeId>& parents, NodeId node);
/// From the first move to the node.
[[nodiscard]] std::vector<NodeId> path_to(const std::vector<NodeId>& parents, NodeId node);
/// Throws `std::invalid_argument` at a bad move.
[[nodiscard]] Position play_path(const Game& game, Position position,
                                 const std::vector<NodeId>& path);

/// Goes through a line and its variations in PGN's order. For each move the visitor gets
/// `move(id)`; then `open(first)` and, if that is true, the variation and `close()`, for each of
/// its alternatives; then `leave(id)`, which returns whether the line goes on.
template <class Visitor>
void walk_tree(const Game& game, NodeId first, Visitor& visitor,
               bool with_first_alternatives = true) {
  struct Branch {
    NodeId move;
    NodeId next_variation;
  };
  std::vector<Branch> branches;
  Branch at{first, with_first_alternatives ? game.nodes[first].alternative : kRoot};
  if (first == kRoot) return;
  visitor.move(first);
  for (;;) {
    if (const NodeId variation = at.next_variation; variation != kRoot) {
      at.next_variation = game.nodes[variation].alternative;
      if (!visitor.open(variation)) continue;
      branches.push_back(at);
      at = {variation, kRoot};
      visitor.move(variation);
    } else if (const NodeId next = game.nodes[at.move].next;
               visitor.leave(at.move) && next != kRoot) {
      at = {next, game.nodes[next].alternative};
      visitor.move(next);
    } else if (!branches.empty()) {
      visitor.close();
      at = branches.back();
      branches.pop_back();
    } else {
      return;
    }
  }
}

/// A visitor for `walk_tree` that keeps the position before the present move, and stops a line at
/// a bad one. Others derive from it.
class PositionKeeper {
 public:
  PositionKeeper(const Game& game, const Position& start) : game_(game), now_{start, 1} {}

  bool open(NodeId /*first*/) {
    outer_.push_back(now_);
    return true;
  }
  void close() {
    now_ = outer_.back();
    outer_.pop_back();
  }
  bool leave(NodeId id) {
    const Node& node = game_.nodes[id];
    if (!node.legal) return false;
    now_.position.play(node.move);
    ++now_.ply;
    return true;
  }

 protected:
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Position& position() const { return now_.position; }
  [[nodiscard]] int ply() const { return now_.ply; }
  [[nodiscard]] std::size_t depth() const { return outer_.size(); }

 private:
  struct PositionAtPly {
    Position position;
    int ply;
  };
  const Game& game_;
  PositionAtPly now_;
  std::vector<PositionAtPly> outer_;
};

/// The start of a game that was played. For a title card it is only a stand-in.
[[nodiscard]] inline Position start_position(const Game& game) {
  const std::variant<Position, SetupFault> start =
      Position::from(game.start, Position::Unreachable::kAllow);
  const Position* const position = std::get_if<Position>(&start);
  return position != nullptr ? *position : Position();
}

/// Calls `visit(id, position before it)` along the legal part of the main line.
template <class Visit>
void for_each_main_move(const Game& game, Visit&& visit) {
  Position position = start_position(game);
  for (NodeId id = game.nodes[kRoot].next; id != kRoot && game.nodes[id].legal;
       id = game.nodes[id].next) {
    visit(id, static_cast<const Position&>(position));
    position.play(game.nodes[id].move);
  }
}

/// Calls `visit(id)` for the root and every move: a node, its replies, then its alternatives.
template <class Visit>
void for_each_in_preorder(const Game& game, Visit&& visit) {
  std::vector<NodeId> waiting{kRoot};
  while (!waiting.empty()) {
    const NodeId id = waiting.back();
    waiting.pop_back();
    visit(id);
    if (game.nodes[id].alternative != kRoot) waiting.push_back(game.nodes[id].alternative);
    if (game.nodes[id].next != kRoot) waiting.push_back(game.nodes[id].next);
  }
}

}  // namespace xiangqi
