// The moves that a quiz accepts.
#include "support/mates.hpp"
#include "support/random_positions.hpp"

namespace xiangqi::testing {
namespace {

using Names = std::set<std::string>;

/// Either chariot can be given up on e8, for a mate in five.
constexpr std::string_view kEitherChariot =
    "4kc3/1R2a2R1/4b1n2/3PC3p/9/1r2r4/c7P/4C1p2/4A4/2BAK1B2 w";
constexpr std::string_view kTwoChariots = "4k4/9/9/9/9/9/9/9/1R7/R2K5 w";

SolutionTree tree_of(std::string_view fen, std::string_view recorded) {
  std::vector<Move> moves;
  for (const std::string& move : split(recorded, ' ')) moves.push_back(move_of(move));
  SolutionTree tree = solution_tree(position_of(fen), moves);
  if (!tree.turns.empty()) expect_sound_tree(tree);
  return tree;
}

std::string first_line_of(const SolutionTree& tree) {
  std::string text;
  for (const Move move : tree.first_line()) text += (text.empty() ? "" : " ") + name(move);
  return text;
}

TEST(SolutionTree, HasEveryKeyWithTheRecordFirst) {
  const std::string recorded = "h8e8 g7e8 b8e8 e9d9 e8e9 d9d8 d6d7 d8d7 e9d9";
  const SolutionTree tree = tree_of(kEitherChariot, recorded);
  EXPECT_EQ(tree.mate_in, 5);
  EXPECT_EQ(right_moves_of(tree.turns.at(0)), (Names{"b8e8", "h8e8"}));
  EXPECT_EQ(first_line_of(tree), recorded);
}

TEST(SolutionTree, AgreesWithBruteForceAtEveryTurn) {
  std::mt19937 random(34);
  for (int found = 0; found < (XIANGQI_SANITIZED ? 5 : 40);) {
    Position position = random_attack(random, 7);
    if (brute_force_mates(position, 1, false) || !brute_force_mates(position, 2, false)) continue;
    ++found;
    const SolutionTree tree = solution_tree(position, {});
    expect_sound_tree(tree);
    EXPECT_EQ(tree.mate_in, 2);
    for (std::size_t turn = 0; turn < tree.turns.size(); ++turn) {
      Position at = tree.turns[turn].position;
      Names expected;
      for (const Move move : at.legal_moves()) {
        if (brute_force_mates_by(at, move, turn == 0 ? 2 : 1, false)) expected.insert(name(move));
      }
      EXPECT_EQ(right_moves_of(tree.turns[turn]), expected) << format_fen(at);
    }
  }
}

TEST(SolutionTree, ASlowRecordIsRightAndSoIsEveryQuickerMate) {
  const std::string recorded = "b1b7 e9e8 a0a8 e8e9 b7b9";
  const SolutionTree tree = tree_of(kTwoChariots, recorded);
  EXPECT_EQ(tree.mate_in, 3);
  EXPECT_EQ(first_line_of(tree), recorded);
  EXPECT_TRUE(right_moves_of(tree.turns.at(0)).contains("b1b8"));
  // A quick first move leaves a move to spare.
  for (const SolutionTree::RightMove& right : tree.turns[0].moves) {
    if (right.move != move_of("a0a8")) continue;
    EXPECT_TRUE(right_moves_of(tree.turns.at(right.next.value())).contains("b1b2"));
  }
}

TEST(SolutionTree, ARecordedMoveThatIsRefutedIsWrong) {
  const SolutionTree tree = tree_of(kEitherChariot, "b8b9");
  EXPECT_EQ(right_moves_of(tree.turns.at(0)), (Names{"b8e8", "h8e8"}));
}

TEST(SolutionTree, WithoutAMateTheRecordIsFollowed) {
  const SolutionTree tree = tree_of(format_fen(Position()), "h2e2 h9g7 h0g2 i9h9");
  EXPECT_FALSE(tree.mate_in);
  EXPECT_EQ(first_line_of(tree), "h2e2 h9g7 h0g2 i9h9");
  EXPECT_EQ(right_moves_of(tree.turns.at(1)), Names{"h0g2"});
  EXPECT_TRUE(tree_of("3k5/9/9/9/9/9/9/9/9/4K4 w", "").turns.empty());
}

}  // namespace
}  // namespace xiangqi::testing
