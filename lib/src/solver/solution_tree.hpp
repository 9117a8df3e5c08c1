// Every way to solve a problem, worked out in advance for a quiz page that knows no rules.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "xiangqi/position.hpp"

namespace xiangqi {

/// The positions that a pupil can reach by right moves, each of which gets one defence.
struct SolutionTree {
  struct RightMove {
    Move move;
    std::optional<Move> defence{};
    /// The index of the turn after the defence; nothing if the problem is then solved.
    std::optional<std::size_t> next{};
  };
  /// A position in which the pupil is to move.
  struct Turn {
    Position position;
    /// The record's move comes first if it is right, and then the others from the quickest on.
    std::vector<RightMove> moves{};
  };

  /// The start comes first. Lines that meet share a turn. Empty if the problem has no solution.
  std::vector<Turn> turns;
  /// The number of moves within which every right line mates, if that was proved.
  std::optional<int> mate_in;
  /// True if the problem has too many mates to list, so that the tree holds only one line.
  bool lacks_other_mates = false;

  /// The line that takes the first move of each turn.
  [[nodiscard]] std::vector<Move> first_line() const;
};

/// Finds the moves that mate as soon as the `recorded` line does, or as soon as possible if that
/// line is no mate. Without a forced mate the tree follows the record. With one, a move of the
/// record is left out only if a search has refuted it.
[[nodiscard]] SolutionTree solution_tree(const Position& start, const std::vector<Move>& recorded);

}  // namespace xiangqi
