// An opening tree: how many games played each line from some start positions. Lines that transpose
// into the same position are counted separately.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "game/tree.hpp"
#include "search/tally.hpp"

namespace xiangqi {

/// Which lines a `MoveTree` counts.
struct TreeRequest {
  std::vector<Position> starts;
  /// True if `starts` holds pairs of a position and its mirror image. Both count as the first of
  /// the pair.
  bool starts_are_mirrored = false;
  /// True if a line and its mirror image count as one line when the start is symmetrical.
  bool joins_reflections = false;
  int depth = 1;  ///< How many plies after a start are counted.
  Coverage coverage = Coverage::kMainLine;
};

/// A move that one game contributes to the tree. A game's moves are listed in preorder, so each
/// move comes before its replies.
struct TreeStep {
  std::uint32_t start = 0;  ///< An index into `TreeRequest::starts`.
  std::uint32_t depth = 0;  ///< The number of plies from the start, counting this move.
  Move move;
  bool in_main_line = true;
};

/// A move of the finished tree, with the results of the games that played it.
struct Continuation {
  std::size_t start = 0;
  std::size_t depth = 0;  ///< The number of plies from the start, counting this move.
  Move move;
  std::string text;
  Side side = Side::kRed;
  int move_number = 1;
  Tally tally;
};

/// An opening tree, which counts how many games played each line from some start positions. Lines
/// that transpose into the same position are counted separately.
class MoveTree {
 public:
  explicit MoveTree(TreeRequest request);
  [[nodiscard]] const TreeRequest& request() const { return request_; }

  /// Appends the moves that a game contributes. Each line of the game counts from where it first
  /// reaches a start position. This function may be called on any thread.
  void find_steps(const Game& game, std::vector<TreeStep>& steps) const;
  /// Adds one game's moves. The game counts once for each move, but its result counts only for the
  /// moves of its main line.
  void add(const std::vector<TreeStep>& steps, const Outcome& outcome);
  /// Lists the moves that have at least `min_games` games, in preorder, with the commonest reply
  /// first.
  [[nodiscard]] std::vector<Continuation> continuations(std::uint64_t min_games,
                                                        Notation notation) const;

 private:
  using BranchId = std::uint32_t;
  /// Marks a missing link. Branch 0 is a start position, so no link can point to it.
  static constexpr BranchId kNoBranch = 0;
  struct Branch {
    Move move;
    std::uint32_t start = 0;
    BranchId first_reply = kNoBranch;
    BranchId alternative = kNoBranch;
    std::uint64_t last_game = 0;
    Tally tally{};
  };

  BranchId reply_to(BranchId parent, const TreeStep& step);
  /// Pushes the replies that have at least `min_games` games, so that the commonest is on top.
  void push_replies(BranchId parent, std::uint64_t min_games, std::vector<BranchId>& stack) const;

  TreeRequest request_;
  std::vector<bool> is_symmetric_;  // One entry for each start position.
  // The first branches are the roots, one for each start position.
  std::vector<Branch> branches_;
  std::uint64_t games_ = 0;
};

}  // namespace xiangqi
