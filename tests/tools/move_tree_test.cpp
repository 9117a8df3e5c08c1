// The tree of moves that `stats --next --depth` makes.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class TreeOfMoves : public Shell {
 protected:
  TreeOfMoves() {
    put("club.pgn", R"([Red "An"][Result "1-0"] h2e2 h9g7 h0g2 1-0

[Red "An"][Result "0-1"] h2e2 h9g7 c3c4 0-1

[Red "An"][Result "1-0"] b2e2 b9c7 b0c2 1-0

[Black "An"][Result "1/2-1/2"] h2e2 h7e7 1/2-1/2
)");
  }

  /// The tree as text: each move, its number of games, and its replies, as in "h2e2:4(h9g7:3)".
  [[nodiscard]] std::string tree(const std::string& arguments) const {
    return output_of("xiangqi stats -q --json " + arguments +
                     R"jq( | jq -j 'def tree: map("\(.uci):\(.games)" + (.next // [] |
                     if length > 0 then "(\(tree))" else "" end)) | join(" "); .next | tree')jq");
  }
};

TEST_F(TreeOfMoves, GoesAsDeepAsAskedAndIsPruned) {
  EXPECT_EQ(tree("club.pgn --next"), "h2e2:3 b2e2:1");
  EXPECT_EQ(tree("club.pgn --next --depth 9"),
            "h2e2:3(h9g7:2(c3c4:1 h0g2:1) h7e7:1) b2e2:1(b9c7:1(b0c2:1))");
  EXPECT_EQ(tree("club.pgn --next --depth 9 --min-games 2"), "h2e2:3(h9g7:2)");
  EXPECT_EQ(tree("club.pgn --opening 'h2e2' --depth 1"), "h9g7:2 h7e7:1");
  EXPECT_EQ(output_of("xiangqi stats -q club.pgn --depth 2 --min-games 2 --notation wxf"),
            R"(4 games (4 sound), 11 plies

move         games  1-0  draw  0-1  *  mover's score
1. C2=5          3    1     1    1  0          50.0%
  1... H8+7      2    1     0    1  0          50.0%
)");
}

TEST_F(TreeOfMoves, MatchMirrorCountsReflectedLinesTogether) {
  EXPECT_EQ(tree("club.pgn --depth 3 --match-mirror"), "h2e2:4(h9g7:3(h0g2:2 c3c4:1) h7e7:1)");
  EXPECT_EQ(tree("club.pgn --depth 2 --match-mirror --opening b2e2"),
            "b9c7:3(b0c2:2 g3g4:1) b7e7:1");
  EXPECT_EQ(tree("club.pgn --next --match-mirror"), "h2e2:4");
  // A move along the central file is its own reflection, so a later move decides the orientation.
  put("centre.pgn", "[Event \"\"] e3e4 (e0e1 b9c7) h9g7 (b9c7 b0c2) h0g2 *");
  EXPECT_EQ(tree("centre.pgn --depth 3 --match-mirror --variations"),
            "e0e1:1(h9g7:1) e3e4:1(h9g7:1(h0g2:1))");
}

TEST_F(TreeOfMoves, CountsAGameOnceAndScoresOnlyWhatWasPlayed) {
  put("book.pgn", "[Result \"1-0\"] h0g2 (g3g4 h9g7 h0g2 b9c7 (i9h9)) h9g7 g3g4 b9c7 (b7e7) 1-0");
  const std::string from = "book.pgn --opening 'h0g2 h9g7 g3g4' --next";
  EXPECT_EQ(tree(from), "b9c7:1");
  EXPECT_EQ(tree(from + " --variations"), "b7e7:1 b9c7:1 i9h9:1");
  EXPECT_EQ(output_of("xiangqi stats -q " + from +
                      " --variations --json | jq -c '[.plies_with_variations, .next[].score]'"),
            "[10,null,0,null]\n");
}

TEST_F(TreeOfMoves, KeepsSeveralStartsApart) {
  put("two.pgn", "[Event \"\"] h2e2 h9g7 e2e6 *\n\n[Event \"\"] g3g4 h9g7 g4g5 *\n");
  const std::string from = "two.pgn --opening h2e2 --opening g3g4";
  EXPECT_EQ(tree(from + " --next"), "h9g7:1 h9g7:1");
  EXPECT_EQ(tree(from + " --depth 2"), "h9g7:1(e2e6:1) h9g7:1(g4g5:1)");
  EXPECT_EQ(
      read_all(output_of("xiangqi stats -q " + from + " --depth 2 --to pgn")),
      (Strings{"{1 game} h9g7 {1 game} e2e6 {1 game}", "{1 game} h9g7 {1 game} g4g5 {1 game}"}));
}

TEST_F(TreeOfMoves, IsWrittenAsOneGame) {
  const Game game = read_one(output_of("xiangqi stats -q club.pgn --next --depth 2 --to pgn"));
  EXPECT_EQ(codes_of(game), "");
  EXPECT_EQ(moves_of(game), "h2e2 h9g7");
  EXPECT_EQ(game.nodes.size(), 6U);
  EXPECT_EQ(notes_of(game, game.nodes[kRoot].next).comment, "3 games; Red 50.0% (+1 =1 -1)");
}

TEST_F(TreeOfMoves, APlayerGetsATreeForEachColour) {
  const std::vector<Game> games =
      read_games(output_of("xiangqi stats -q club.pgn --player An --next --depth 2 --to pgn"));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(tag(games[0], "Event"), "The moves in the games of An as Red");
  EXPECT_EQ(notes_of(games[0], kRoot).comment, "3 games; An 66.7% (+2 =0 -1)");
  EXPECT_EQ(notes_of(games[0], games[0].nodes[kRoot].next).comment, "2 games; An 50.0% (+1 =0 -1)");
  EXPECT_EQ(tag(games[1], "Event"), "The moves in the games of An as Black");
  EXPECT_EQ(tree_text(games[1]),
            "{1 game; An 50.0% (+0 =1 -0)} h2e2 {1 game; An 50.0% (+0 =1 -0)} h7e7 {1 game; An "
            "50.0% (+0 =1 -0)}");
  EXPECT_EQ(tag(read_one(output_of("xiangqi stats -q club.pgn --player An --side red --to pgn")),
                "Event"),
            "The moves in the games of An as Red");
  EXPECT_EQ(read_one(output_of("xiangqi stats -q club.pgn --player Nobody --to pgn")).plies, 0);
}

TEST_F(TreeOfMoves, TheListOfOpeningsIsWrittenBeforeTheTrees) {
  put("two.pgn", "[Red \"An\"] h2e2 h7e7 1-0\n\n[Black \"An\"] h2e2 h7e7 1-0\n");
  const std::string stats = "xiangqi stats -q two.pgn --player An --openings --to pgn --lang en";
  const std::vector<Game> games = read_games(output_of(stats));
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(tag(games[0], "Event"), "The openings in the games of An");
  const std::string& lines = notes_of(games[0], kRoot).comment;
  EXPECT_TRUE(lines.starts_with("D00 ")) << lines;
  EXPECT_TRUE(has(lines, ": 2 games; An 50.0% (+1 =0 -1); as Red 100.0%")) << lines;
  EXPECT_EQ(moves_of(games[1]), "h2e2");
}

TEST_F(TreeOfMoves, RefusesOptionsThatCanDoNothing) {
  for (const std::string options : {"--to pgn --json", "--to pgn --by Red", "--min-games 2",
                                    "--depth 0", "--to pgn -o club.pgn"})
    EXPECT_EQ(run("xiangqi stats club.pgn " + options).status, 2) << options;
}

}  // namespace
}  // namespace xiangqi::testing
