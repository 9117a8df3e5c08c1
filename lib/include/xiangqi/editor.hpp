// Building a game, or changing one that was read.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// A node keeps its id for the life of the editor, and `kRoot` stands for the start position. An id
/// that is unknown or was removed throws `std::out_of_range`, and any other wrong argument
/// `std::invalid_argument`. Nothing is changed then.
class GameEditor {
 public:
  explicit GameEditor(const Position& start = {});
  /// The game's ids stay as they are. It may have bad moves, but must have a start position or be
  /// a title card: an empty board without moves.
  explicit GameEditor(Game game);

  /// The tags, moves and notes so far. What replaying shows is brought up to date only by `finish`.
  [[nodiscard]] const Game& draft() const { return game_; }
  /// The root is its own parent.
  [[nodiscard]] NodeId parent(NodeId node) const;
  /// After the node's move, which must be legal.
  [[nodiscard]] Position position_at(NodeId node) const;

  /// Adds a legal move as the last of the replies to a node, so that the first is the main line. If
  /// the move is there already, its node is returned.
  NodeId add_move(NodeId parent, Move move);
  /// The same for a move in any notation.
  NodeId add_move(NodeId parent, std::string_view text);
  /// Removes a move and all that follows it. Its first alternative takes its place.
  void remove(NodeId node);
  /// Makes a move the first of its parent's replies.
  void promote(NodeId node);
  /// The root's comment is that of the game. Glyphs run from 0 to 255.
  void set_notes(NodeId node, const Notes& notes);

  /// A name is ASCII letters, digits and "_", and starts with a letter. It cannot be FEN.
  void set_tag(std::string_view name, std::string_view value);
  void remove_tag(std::string_view name);
  /// Sets the tag Result too.
  void set_result(Result result);
  /// Reflects the game left to right, with the moves that its comments quote. It must have no bad
  /// move.
  void mirror();

  /// The game, replayed and ruled on as if it had just been read with the default policy, with its
  /// nodes numbered afresh. Faults of its source remain, such as damage, and those of the bad moves
  /// that are still in it.
  [[nodiscard]] Game finish(const RefereeSettings& settings = {}) const;

 private:
  void check_node(NodeId node) const;
  /// The link that leads to a move: its parent's `next`, or another move's `alternative`.
  NodeId& link_to(NodeId node);
  const Position& go_to(NodeId node);

  Game game_;
  std::vector<NodeId> parents_;
  std::optional<Position> start_;  // Nothing for a title card.
  // The last move added, so that adding a line takes no longer than playing it.
  NodeId cursor_ = kRoot;
  Position at_cursor_;
};

}  // namespace xiangqi
