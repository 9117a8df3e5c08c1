// Walking a game's tree of moves. There are two orders: `walk_tree` follows PGN, where a variation
// comes right after the move that it replaces, and the other walkers follow each line to its end
// first. None of them recurses, because real opening books are too deep for the stack.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Checks the links of a game that a caller may have built or changed. Throws
/// `std::invalid_argument` unless every index is in range and no node is linked twice, which the
/// other functions here rely on.
void check_tree(const Game& game);

/// What `parents_of` gives for a node that cannot be reached from the root.
inline constexpr NodeId kUnlinked = ~NodeId{0};
/// Calls `check_tree`, and returns the parent of each node. The root is its own parent.
[[nodiscard]] std::vector<NodeId> parents_of(const Game& game);
/// Throws `std::out_of_range` unless the node can be reached from the root.
void check_linked(const std::vector<NodeId>& parents, NodeId node);
/// The nodes from the first move to `node`, inclusive.
[[nodiscard]] std::vector<NodeId> path_to(const std::vector<NodeId>& parents, NodeId node);
/// Plays the moves of `path` from `position`, and returns the position after them. Throws
/// `std::invalid_argument` at a bad move.
[[nodiscard]] Position play_path(const Game& game, Position position,
                                 const std::vector<NodeId>& path);

/// The last node of the legal part of the main line; the root if that part is empty.
[[nodiscard]] inline NodeId last_legal_node(const Game& game) {
  NodeId last = kRoot;
  for (int ply = 0; ply < game.plies; ++ply) last = game.nodes.at(last).next;
  return last;
}

/// Whether no legal move continues the node's own line.
[[nodiscard]] inline bool ends_line(const Game& game, NodeId node) {
  const NodeId next = game.nodes[node].next;
  return next == kRoot || !game.nodes[next].legal;
}

/// Walks the line that begins at `first`, and its variations, in PGN's order. For each move it
/// calls these functions of the visitor:
///
///   1. `move(id)`.
///   2. For each alternative to the move, `open(alternative)`. If that returns true, the variation
///      is walked in the same way, and then `close()` is called.
///   3. `advance_past(id)`, in which a visitor that tracks the position plays the move. It returns
///      whether to go on with the line.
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
               visitor.advance_past(at.move) && next != kRoot) {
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

/// A base class for visitors of `walk_tree`. It tracks the position before the current move, and
/// ends a line at a bad move.
class PositionKeeper {
 public:
  PositionKeeper(const Game& game, const Position& start) : game_(game), now_{start, 1} {}

  /// Enters a variation: saves the position and ply, which `close` restores. Always returns true.
  bool open(NodeId /*first*/) {
    outer_.push_back(now_);
    return true;
  }
  /// Ends a variation, and goes back to the position and ply at which it began.
  void close() {
    now_ = outer_.back();
    outer_.pop_back();
  }
  /// Plays the node's move and returns true. For a bad move it returns false, which ends the line.
  bool advance_past(NodeId id) {
    if (!game_.nodes[id].legal) return false;
    return advance_past_even_if_bad(id);
  }

 protected:
  /// Plays the node's move if it is legal, counts the ply either way, and returns true so that the
  /// walk goes on. After a bad move, `ply()` is right for the rest of that line but `position()` is
  /// not.
  bool advance_past_even_if_bad(NodeId id) {
    if (game_.nodes[id].legal) now_.position.play(game_.nodes[id].move);
    ++now_.ply;
    return true;
  }
  [[nodiscard]] const Game& game() const { return game_; }
  /// The position before the current move.
  [[nodiscard]] const Position& position() const { return now_.position; }
  /// The ply of the current move, counted from 1.
  [[nodiscard]] int ply() const { return now_.ply; }
  /// How many variations enclose the current move: 0 in the line where the walk began.
  [[nodiscard]] std::size_t depth() const { return outer_.size(); }

 private:
  struct PositionAtPly {
    Position position;
    int ply;
  };
  const Game& game_;
  /// The position before the current move, and that move's ply.
  PositionAtPly now_;
  /// The saved `now_` of each line that encloses the current variation, outermost first.
  std::vector<PositionAtPly> outer_;
};

/// The game's start position. If the setup cannot be played from, as for an empty board, the
/// opening position is returned instead.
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

/// Whether `walk_lines` visits only the main line, or the variations too.
enum class Coverage : std::uint8_t { kMainLine, kWholeTree };

/// What a visitor of `walk_lines` gets: the start of the game, or the state after one legal move.
struct LineStep {
  NodeId node;
  const Position& position;         ///< The position after the node's move.
  const std::vector<Played>& path;  ///< The moves from the start. Their number is the ply.
  std::size_t variation;  ///< 0 in the main line. Variations count from 1 as they are reached.
  bool has_reply;         ///< Whether the walk could go on from here.

  /// The position before the node's move. It must not be called for the start of the game.
  [[nodiscard]] Position position_before() const {
    Position before = position;
    before.undo(path.back());
    return before;
  }
};

/// What a visitor of `walk_lines` wants next: to go on, to skip the moves that follow this one, or
/// to end the whole walk.
enum class WalkAction : std::uint8_t { kGoOn, kLeaveLine, kFinish };

/// Calls `visit(LineStep)` for the start and for each legal move. It walks the main line first, and
/// then each variation to its end, beginning with the variation that branches off latest. So the
/// parent of a move at ply N is always the move that was last visited at ply N - 1. Returns whether
/// the visitor asked to finish.
template <class Visit>
bool walk_lines(const Game& game, Coverage coverage, Visit&& visit) {
  if (!game.final_position) return false;
  const bool whole_tree = coverage == Coverage::kWholeTree;
  const auto first_legal = [&](NodeId id) {
    while (id != kRoot && !game.nodes[id].legal)
      id = whole_tree ? game.nodes[id].alternative : kRoot;
    return id;
  };
  struct Waiting {
    NodeId id;
    std::size_t plies_before;
    bool begins_variation;
  };
  Position position = start_position(game);
  std::vector<Played> path;
  std::size_t variation = 0;
  for (std::vector<Waiting> waiting{{kRoot, 0, false}}; !waiting.empty();) {
    const Waiting at = waiting.back();
    waiting.pop_back();
    const Node& node = game.nodes[at.id];
    for (; path.size() > at.plies_before; path.pop_back()) position.undo(path.back());
    if (at.id != kRoot) path.push_back(position.play(node.move));
    variation += at.begins_variation ? 1 : 0;
    const NodeId reply = first_legal(node.next);
    const WalkAction action = visit(LineStep{at.id, position, path, variation, reply != kRoot});
    if (action == WalkAction::kFinish) return true;
    if (const NodeId other = whole_tree ? first_legal(node.alternative) : kRoot; other != kRoot)
      waiting.push_back({other, at.plies_before, true});
    if (action == WalkAction::kGoOn && reply != kRoot)
      waiting.push_back({reply, path.size(), reply != node.next});
  }
  return false;
}

/// Calls `visit(LineStep)` for every legal move, in the order of `walk_lines`.
template <class Visit>
void for_each_legal_move(const Game& game, Visit&& visit) {
  walk_lines(game, Coverage::kWholeTree, [&](const LineStep& step) {
    if (step.node != kRoot) visit(step);
    return WalkAction::kGoOn;
  });
}

}  // namespace xiangqi
