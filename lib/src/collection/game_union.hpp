// Making one game of its copies, with all that each of them says.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "collection/comment_union.hpp"
#include "collection/tag_union.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

struct UnitedGame {
  Game game;  ///< It has the first copy's file and number, and no diagnostics.
  RivalValues rivals;
};

/// Its memory follows what the copies say, and not how many they are. A lone copy goes through the
/// same steps as many do, which is why merging a merged game with its sources changes nothing.
class GameUnion {
 public:
  /// Every linked move must be legal. All copies must have the same start, and main lines that
  /// agree as far as they go; `reflect` is for one that has them only in a mirror.
  void add(Game copy, bool reflect);
  /// Counts another copy just like the last, which has nothing to add but its vote for the result.
  void repeat_last();
  /// After at least one copy.
  [[nodiscard]] UnitedGame finish();

 private:
  struct NodeComments {
    CommentUnion before;
    CommentUnion after;
  };
  /// The copies that give a certain result.
  struct Claim {
    std::array<std::size_t, 2> votes{};  // Those that name a player, then the others.
    int plies = -1;                      // Of the longest.
    std::size_t copy = 0;                // Which that is.
    std::optional<Result> second_result;
  };

  void add_tree(const Game& copy);
  void add_notes(NodeId node, const Notes& notes);
  NodeComments& comments_at(NodeId node);
  NodeId reply_with(NodeId parent, Move move);
  void settle_main_line();
  void settle_comments();
  void settle_result();

  Game game_;
  std::size_t copies_ = 0;
  std::vector<Move> main_line_;
  std::vector<NodeComments> comments_;  // As `Game::notes`.
  TagUnion tags_;
  std::array<Claim, 4> claims_;  // By result.
  Result last_result_ = Result::kUnknown;
  bool last_is_nameless_ = false;
};

}  // namespace xiangqi
