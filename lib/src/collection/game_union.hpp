// Merging the copies of a game into one game that has all their moves, comments and tags.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "collection/comment_union.hpp"
#include "collection/tag_union.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// The result of merging the copies of a game: the game, and the tag values on which the copies
/// disagreed.
struct UnitedGame {
  Game game;  ///< The merged game. It has the first copy's file and number, and no diagnostics.
  RivalValues rivals;
};

/// Merges copies as they are added. Its memory grows with their distinct content, and not with
/// their number. A lone copy goes through the same steps as several copies do, so merging a merged
/// game with its sources changes nothing.
class GameUnion {
 public:
  /// Adds a copy, in whose tree every move must be legal. All copies must have the same start
  /// position, and main lines that agree as far as they go. `reflect` mirrors the copy first.
  void add(Game copy, bool reflect);
  /// Counts a copy that is identical to the previous copy, and so adds only a vote for its result.
  void repeat_last();
  /// Returns the merged game. At least one copy must have been added.
  [[nodiscard]] UnitedGame finish();

 private:
  /// The comments that the copies have before and after one move.
  struct NodeComments {
    CommentUnion before;
    CommentUnion after;
  };
  /// The evidence for one result, from the copies that give that result.
  struct ResultEvidence {
    // The number of copies that name a player, and the number that do not.
    std::array<std::size_t, 2> votes{};
    int plies = -1;        // The length of the longest of these copies, or -1 if there is none.
    std::size_t copy = 0;  // The index of that longest copy.
    std::optional<Result> second_result;
  };

  /// Adds the copy's moves and notes to the merged tree, sharing the moves that the tree already
  /// has.
  void add_tree(const Game& copy);
  void add_notes(NodeId node, const Notes& notes);
  NodeComments& comments_at(NodeId node);
  /// Finds the child of `parent` that plays `move`, and adds that child if there is none.
  NodeId reply_with(NodeId parent, Move move);
  /// Relinks the merged tree so that its main line is exactly `main_line_`.
  void settle_main_line();
  /// Joins the collected comments of each move, and stores them in the merged game's notes.
  void settle_comments();
  /// Chooses the merged game's result from `evidence_`, and records the other results as rivals.
  void settle_result();

  Game game_;
  std::size_t copies_ = 0;
  /// The main line of the longest copy so far.
  std::vector<Move> main_line_;
  std::vector<NodeComments> comments_;  // Indexed like `Game::notes`.
  TagUnion tags_;
  std::array<ResultEvidence, 4> evidence_;  // Indexed by `Result`.
  Result last_result_ = Result::kUnknown;
  /// True if the copy that was added last names neither player.
  bool last_is_nameless_ = false;
};

}  // namespace xiangqi
