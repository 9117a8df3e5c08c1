// Checks of mates that are too plain to be wrong, against which the solver is tested.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "messages/names.hpp"
#include "solver/solution_tree.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {

// NOLINTBEGIN(misc-no-recursion): as deep as the length asked for.
inline bool brute_force_mates(Position& position, int length, bool checks_only);

inline bool brute_force_mates_by(Position& position, Move move, int length, bool checks_only) {
  const Played played = position.play(move);
  bool mates = !checks_only || position.in_check();
  for (const Move defence : mates ? position.legal_moves() : std::vector<Move>()) {
    const Played answered = position.play(defence);
    mates = mates && brute_force_mates(position, length - 1, checks_only);
    position.undo(answered);
  }
  position.undo(played);
  return mates;
}

inline bool brute_force_mates(Position& position, int length, bool checks_only) {
  if (length == 0) return false;
  const std::vector<Move> moves = position.legal_moves();
  return std::any_of(moves.begin(), moves.end(), [&](Move move) {
    return brute_force_mates_by(position, move, length, checks_only);
  });
}
// NOLINTEND(misc-no-recursion)

inline std::set<std::string> right_moves_of(const SolutionTree::Turn& turn) {
  std::set<std::string> names;
  for (const SolutionTree::RightMove& right : turn.moves) names.insert(name(right.move));
  return names;
}

/// Checks that every line of the tree is legal, and mates in time if the tree says that it does.
inline void expect_sound_tree(const SolutionTree& tree) {
  std::set<std::pair<std::size_t, int>> waiting{{0, 1}};
  while (!waiting.empty()) {
    const auto [turn, length] = waiting.extract(waiting.begin()).value();
    ASSERT_LE(length, tree.mate_in.value_or(kLongestMate));
    ASSERT_FALSE(tree.turns.at(turn).moves.empty());
    for (const SolutionTree::RightMove& right : tree.turns[turn].moves) {
      Position position = tree.turns[turn].position;
      ASSERT_TRUE(position.try_play(right.move));
      ASSERT_TRUE(!right.defence || position.try_play(*right.defence));
      if (right.next) {
        ASSERT_EQ(tree.turns.at(*right.next).position.key(), position.key());
        waiting.emplace(*right.next, length + 1);
      } else if (tree.mate_in) {
        ASSERT_FALSE(right.defence || position.has_legal_move());
      }
    }
  }
}

}  // namespace xiangqi::testing
