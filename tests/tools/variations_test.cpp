// --variations in convert and replay.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Variations : public Shell {
 protected:
  Variations() {
    put("tree.pgn",
        "[Result \"1-0\"]\n\n1. h2e2 (1. c3c4 g6g5 (1... b7c7)) (1. g0e2) h9g7 "
        "({Sharp} 1... h7e7?! {Same side} 2. h0g2) 2. h0g2 1-0\n");
  }
};

TEST_F(Variations, PositionsHaveEveryMoveAndNoResultOffTheMainLine) {
  EXPECT_EQ(
      output_of("xiangqi convert tree.pgn --to positions --variations | cut -f2- | tr '\\t' ' '"),
      "h2e2 1-0 1 1 0\nh9g7 1-0 1 2 0\nh0g2 1-0 1 3 0\nh7e7 * 1 2 1\nh0g2 * 1 3 1\n"
      "c3c4 * 1 1 2\ng6g5 * 1 2 2\nb7c7 * 1 2 3\ng0e2 * 1 1 4\n");
  EXPECT_EQ(output_of("xiangqi convert tree.pgn --to positions --variations | sed -n 8p | cut -f1"),
            "rnbakabnr/9/1c5c1/p1p1p1p1p/9/2P6/P3P1P1P/1C5C1/9/RNBAKABNR b - - 1 1\n");
  EXPECT_EQ(output_of("xiangqi convert tree.pgn --to positions | cut -f2-"),
            "h2e2\t1-0\t1\t1\nh9g7\t1-0\t1\t2\nh0g2\t1-0\t1\t3\n");
}

TEST_F(Variations, EachLineIsWrittenFromTheStart) {
  const std::string lines = "h2e2 h9g7 h0g2\nh2e2 h7e7 h0g2\nc3c4 g6g5\nc3c4 b7c7\ng0e2\n";
  EXPECT_EQ(output_of("xiangqi convert tree.pgn --to moves --variations"), lines);
  EXPECT_EQ(output_of("xiangqi convert tree.pgn --to uci --variations | cut -d' ' -f4-"), lines);
  put("lines.txt", lines);
  EXPECT_EQ(
      output_of("xiangqi convert tree.pgn --to fen --variations"),
      output_of("while read -r l; do xiangqi convert --moves \"$l\" --to fen; done <lines.txt"));
  EXPECT_EQ(convert_game(read_one(get("tree.pgn")), {.format = "moves", .variations = true}).bytes,
            lines);
}

TEST_F(Variations, AFormatThatCannotCoverThemSaysSo) {
  EXPECT_TRUE(
      has(run("xiangqi convert tree.pgn --to csv --variations").err, "lost in 1 game: variations"));
  EXPECT_FALSE(has(run("xiangqi convert tree.pgn --to positions --variations").err, "lost"));
}

}  // namespace
}  // namespace xiangqi::testing
