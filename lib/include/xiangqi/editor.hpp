// Building a game, or changing one that was read.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Edits a game: either the editor's own, or the caller's in place. Every node keeps its id, and
/// `kRoot` stands for the start position. An id that is unknown or was removed throws
/// `std::out_of_range`, and any other wrong argument throws `std::invalid_argument`. The game is
/// then unchanged.
class GameEditor {
 public:
  /// Begins a new game, which the editor owns.
  explicit GameEditor(const Position& start = {});
  /// Edits a copy of the game, which the editor owns. The game may be broken.
  explicit GameEditor(Game game);
  /// Edits the caller's game in place. While the editor is in use, the game must stay at that
  /// address, and its moves must be changed only through the editor.
  explicit GameEditor(Game* game);

  /// The game as edited so far. Its plies, rulings and diagnostics are updated only by `check`.
  [[nodiscard]] const Game& draft() const;
  /// The node that this node is a reply to. The root is its own parent.
  [[nodiscard]] NodeId parent(NodeId node) const;
  /// The position after the node's move, which must be legal.
  [[nodiscard]] Position position_at(NodeId node) const;

  /// Adds a legal move as the last reply to `parent`, and returns its node. The first reply
  /// continues the line, and later replies are variations. If the move is there already, the
  /// existing node is returned.
  NodeId add_move(NodeId parent, Move move);
  /// Like the function above, for a move that is written in any notation.
  NodeId add_move(NodeId parent, std::string_view text);
  /// Removes a move and all that follows it. Its first alternative takes its place.
  void remove(NodeId node);
  /// Makes a move the first of its parent's replies.
  void promote(NodeId node);
  /// Replaces a node's comments and glyphs. The root's comment is the comment on the whole game.
  /// Glyphs run from 0 to 255.
  void set_notes(NodeId node, const Notes& notes);

  // These three functions mend a line. The node's move may be bad, but the moves before it must be
  // legal. The later moves keep their notes, and are read again as they were written: in the game's
  // notation, or as two points if it has none. Each function ends with a call of `check`.

  /// Gives the node another legal move.
  void replace_move(NodeId node, Move move, const RefereeSettings& settings = {});
  /// Puts a legal move before the node's move, and returns the new node. If the node continues its
  /// line, its alternatives go with it.
  NodeId insert_move(NodeId node, Move move, const RefereeSettings& settings = {});
  /// Removes one move, whose replies take its place. Its comment goes to the move before it.
  void delete_move(NodeId node, const RefereeSettings& settings = {});

  /// Replaces the start position and the tag FEN, and then calls `check`. The moves stay, and those
  /// that are illegal from the new start become bad moves.
  void set_start(const Position& start, const RefereeSettings& settings = {});

  /// Adds or replaces a tag. The name must start with a letter, and hold only ASCII letters, digits
  /// and "_". It cannot be FEN: use `set_start` for that.
  void set_tag(std::string_view name, std::string_view value);
  void remove_tag(std::string_view name);
  /// Sets the game's result and its Result tag.
  void set_result(Result result);
  /// Calls the free function `mirror`. The game must have no bad move.
  void mirror();

  /// Replays the game and rules on it, as if it had just been read with the default options.
  /// Diagnostics about the source, such as damage, remain. So do the diagnostics of bad moves that
  /// the game still has.
  void check(const RefereeSettings& settings = {});
  /// Returns a copy of the game on which `check` has been done.
  [[nodiscard]] Game finish(const RefereeSettings& settings = {}) const;

 private:
  Game& game();
  /// Fills `parents_`, and makes sure that the game's flags for legal moves can be trusted.
  void index_tree();
  /// The link that leads to a move: its parent's `next`, or another move's `alternative`.
  NodeId& link_to(NodeId node);
  const Position& move_cursor_to(NodeId node);
  /// Throws `std::invalid_argument` unless the move is legal after the node.
  void require_legal(NodeId node, Move move);
  void require_mendable(NodeId node, const RefereeSettings& settings);
  /// Turns the legal moves from the node on back into text, for `read_again`.
  void unresolve(NodeId node, bool with_alternatives);
  /// Gives back their points to the bad moves that only their new spelling has spoiled. Returns
  /// whether there were any.
  bool restore_points();
  void read_again(const RefereeSettings& settings);

  std::variant<Game, Game*> game_;
  std::vector<NodeId> parents_;
  /// A move as it was when a mend first read it again. Between two mends it may be legal with
  /// another meaning, and spelling that meaning would not always give its text back.
  struct WrittenMove {
    std::string text;
    Move move{};
    Piece piece{};  ///< The piece that made the move; none if the move was bad.
  };
  std::map<NodeId, WrittenMove> written_;
  // The last move added and the position after it, so that adding a long line takes linear time.
  NodeId cursor_ = kRoot;
  Position at_cursor_;
};

/// Reflects a game left to right, together with the moves that its comments quote. The text of bad
/// moves is not reflected.
void mirror(Game& game);
/// Removes every move that is not in the main line, and the diagnostics of those moves.
void remove_variations(Game& game);

}  // namespace xiangqi
