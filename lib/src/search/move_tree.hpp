// How many games went on in each way from some positions. Lines that transpose stay apart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "game/tree.hpp"
#include "search/tally.hpp"

namespace xiangqi {

struct TreeRequest {
  std::vector<Position> starts;
  /// Each odd one of `starts` is the reflection of the one before it, and counts as that one.
  bool starts_are_mirrored = false;
  /// From a symmetric start, a line and its reflection count as one.
  bool joins_reflections = false;
  int depth = 1;  ///< In plies.
  Coverage coverage = Coverage::kMainLine;
};

/// One game's part of the tree is a list of these, each move ahead of what follows it.
struct TreeStep {
  std::uint32_t start = 0;  ///< An index into `TreeRequest::starts`.
  std::uint32_t depth = 0;  ///< From 1.
  Move move;
  bool in_main_line = true;
};

/// A move of the finished tree.
struct Continuation {
  std::size_t start = 0;
  std::size_t depth = 0;  ///< From 1.
  Move move;
  std::string text;
  Side side = Side::kRed;
  int move_number = 1;
  Tally tally;
};

class MoveTree {
 public:
  explicit MoveTree(TreeRequest request);
  [[nodiscard]] const TreeRequest& request() const { return request_; }

  /// Runs on any thread. Each line counts from where it first reaches a start.
  void find_steps(const Game& game, std::vector<TreeStep>& steps) const;
  /// A game counts once for each move, and its result only for those of its main line.
  void add(const std::vector<TreeStep>& steps, const Outcome& outcome);
  /// Each move ahead of what follows it, and the commonest first.
  [[nodiscard]] std::vector<Continuation> continuations(std::uint64_t min_games,
                                                        Notation notation) const;

 private:
  using BranchId = std::uint32_t;
  /// In a link it means "none", as the first branch is a start.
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
  /// Pushes them with the commonest last.
  void push_replies(BranchId parent, std::uint64_t min_games, std::vector<BranchId>& stack) const;

  TreeRequest request_;
  std::vector<bool> is_symmetric_;  // By start.
  std::vector<Branch> branches_;    // It begins with one for each start.
  std::uint64_t games_ = 0;
};

}  // namespace xiangqi
