// --variations in convert and replay.
#include <algorithm>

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

TEST_F(Variations, AFormatThatCannotHoldThemReportsTheLoss) {
  EXPECT_TRUE(
      has(run("xiangqi convert tree.pgn --to csv --variations").err, "lost in 1 game: variations"));
  EXPECT_FALSE(has(run("xiangqi convert tree.pgn --to positions --variations").err, "lost"));
}

TEST_F(Variations, ReplayListsThemUnderTheMoveThatTheyReplace) {
  EXPECT_EQ(
      output_of("xiangqi replay tree.pgn --variations --notation wxf | sed '1d;/^Result/,$d'"),
      "   1.   C2=5      h2e2\n"
      "    +   1.   P7+1      c3c4\n"
      "    |   1... P7+1      g6g5\n"
      "    | +   1... C2=3      b7c7\n"
      "    +   1.   E3+5      g0e2\n"
      "   1... H8+7      h9g7\n"
      "    +        Sharp\n"
      "    |   1... C8=5?!    h7e7\n"
      "    |        Same side\n"
      "    |   2.   H2+3      h0g2\n"
      "   2.   H2+3      h0g2\n");
  EXPECT_EQ(
      output_of("xiangqi replay tree.pgn --variations --ply 1 | grep -o '[a-i][0-9][a-i][0-9]$'"),
      "h2e2\nc3c4\ng0e2\n");
  EXPECT_EQ(
      output_of("xiangqi replay tree.pgn --variations --boards | grep -c 'a   b   c'"),
      std::to_string(10 * std::stoi(output_of(
                              "xiangqi replay tree.pgn --boards --ply 0 | grep -c 'a   b   c'"))) +
          "\n");
}

TEST_F(Variations, TheJsonTreeOfReplayIsFlatAndNamesEachParent) {
  EXPECT_EQ(
      output_of("xiangqi replay tree.pgn --variations --json | jq -j '.tree[] | "
                "\"\\(.uci):\\(.parent):\\(.variation) \"'"),
      "h2e2:null:0 h9g7:0:0 h0g2:1:0 h7e7:0:1 h0g2:3:1 c3c4:null:2 g6g5:5:2 b7c7:5:3 g0e2:null:4 ");
  EXPECT_EQ(output_of("xiangqi replay tree.pgn --variations --json | jq -c 'del(.tree)'"),
            output_of("xiangqi replay tree.pgn --json | jq -c ."));
  EXPECT_EQ(format_replay_json(read_one(get("tree.pgn")), {.variations = true}) + '\n',
            output_of("xiangqi replay --variations --json <tree.pgn"));
}

TEST_F(Variations, LinesEndInTheirOwnRulings) {
  put("ends.pgn",
      "1. c3c4 (1. h0g2 h9g7 2. g2h0 g7h9 " + repeated("h0g2 h9g7 g2h0 g7h9 ", 2) + ") *");
  put("mate.pgn", "[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n\n1. a1a2 (1. a1d1) *");
  EXPECT_EQ(output_of("xiangqi replay mate.pgn ends.pgn --variations --json | jq -j "
                      "'.tree[].ending // empty | \"\\(.ply) \\(.reason),\"'"),
            "1 checkmate,12 repetition,");
  EXPECT_TRUE(
      has(output_of("xiangqi replay mate.pgn --variations"), "    |        Ending: checkmate"));
  EXPECT_TRUE(
      has(output_of("xiangqi replay ends.pgn --variations"), "    |        Ending: repetition"));
}

TEST_F(Variations, ABadMoveHidesOnlyWhatFollowsIt) {
  put("bad.pgn",
      "1. h2e2 h9h5 (1... h9g7 2. a0a5 (2. h0g2) a6a5) (1... a9a3) (1... b9c7) 2. h0g2 *");
  const std::string moves = "h2e2\nh9g7\nh0g2\nb9c7\n";
  EXPECT_EQ(run("xiangqi replay bad.pgn --variations | grep -o '[a-i][0-9][a-i][0-9]$'").out,
            moves);
  EXPECT_EQ(run("xiangqi replay bad.pgn --variations --json | jq -r '.tree[].uci'").out, moves);
}

TEST_F(Variations, TheMarginOfADeepTreeStaysNarrow) {
  // Each variation has a second move, whose alternative is the next variation.
  const std::string round = "(h0g2 b9a7 (h9g7 b0a2 (g2h0 b9a7 (g7h9 b0a2 ";
  put("deep.pgn", "b0a2 " + repeated(round, 50) + repeated(")", 200) + " *");
  const Strings lines =
      split(output_of("xiangqi replay deep.pgn --variations --notation wxf"), '\n');
  EXPECT_EQ(std::count_if(lines.begin(), lines.end(),
                          [](const std::string& line) {
                            return has(line, "    " + repeated("| ", 12) + "200+ ");
                          }),
            1);
}

}  // namespace
}  // namespace xiangqi::testing
