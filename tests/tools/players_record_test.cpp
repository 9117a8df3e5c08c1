// One player's games: choosing them, and counting them from that player's side.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class PlayersRecord : public Shell {
 protected:
  PlayersRecord() {
    put("club.pgn", R"([Round "a"][Red "胡榮華"][Black "吕钦"][Result "1-0"] h2e2 h9g7 1-0

[Round "b"][Red "吕钦"][Black "上海胡荣华"][Result "1-0"] h2e2 h7e7 1-0

[Round "c"][Red "许银川"][Black "胡荣华"][Result "0-1"] c3c4 g6g5 0-1

[Round "d"][Red "胡荣华"][Black "许银川"][Result "1/2-1/2"] h2e2 h9g7 h0g2 1/2-1/2

[Round "e"][Red "胡荣华"][Black "胡明"][Result "*"] g0e2 *

[Round "f"][Red "吕钦"][Black "许银川"][Result "0-1"] h2e2 h9g7 0-1
)");
  }

  [[nodiscard]] std::string rounds(const std::string& tests) const {
    return output_of("xiangqi filter -q club.pgn --to jsonl " + tests + " | jq -j .tags.Round");
  }
};

TEST_F(PlayersRecord, AnOpponentAndASideNarrowTheGames) {
  EXPECT_EQ(rounds("--player 胡荣华 --opponent 呂欽"), "ab");
  EXPECT_EQ(rounds("--player 胡荣华 --side black"), "bc");
  EXPECT_EQ(rounds("--player 胡荣华 --side red --opponent 许银川 --opponent 胡明"), "de");
  EXPECT_EQ(rounds("--player 胡 --opponent 胡"), "e");
  EXPECT_EQ(rounds("--opponent 吕钦 --result win"), "af");
  EXPECT_EQ(rounds("--opponent 吕钦 --side black"), "bf");
  // The win must be that of the side which was asked for.
  EXPECT_EQ(rounds("--player 吕钦 --player 许银川 --side red --result win"), "b");
}

TEST_F(PlayersRecord, ASideNeedsAPlayer) {
  const Ran ran = run("xiangqi stats club.pgn --side red");
  EXPECT_EQ(ran.status, 2);
  EXPECT_TRUE(has(ran.err, "--side needs a --player")) << ran.err;

  const Game game = read_one("[Red \"An\"][Black \"Binh\"] h2e2 *");
  EXPECT_THROW((void)GameFilter().side(Side::kRed).matches(game), std::invalid_argument);
  EXPECT_TRUE(GameFilter().opponent("binh").side(Side::kRed).matches(game));
  EXPECT_FALSE(GameFilter().opponent("an").side(Side::kRed).matches(game));
}

TEST_F(PlayersRecord, FaultsInOtherPlayersGamesAreCountedButNotShown) {
  put("bad.pgn", "[Red \"An\"] a0a5 *\n\n[Red \"Binh\"] b0b5 *\n\n[Red \"Chi\"] c0c5 *\n");
  for (const std::string command : {"stats", "filter", "filter -q"}) {
    const Ran ran = run("xiangqi " + command + " bad.pgn --player Binh");
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(has(ran.err, "b0b5") && has(ran.err, "not shown: the faults of 2 games"))
        << ran.err;
    EXPECT_FALSE(has(ran.err, "a0a5") || has(ran.err, "c0c5")) << ran.err;
  }
  // Here the faults must be shown: a bad move may be why a game fails a test of its moves, and
  // --invert selects the other players' games.
  for (const std::string tests :
       {"--min-plies 1", "--player Binh --invert", "--player Binh --on-error stop"}) {
    const Ran ran = run("xiangqi filter bad.pgn " + tests);
    EXPECT_TRUE(has(ran.err, "a0a5") && !has(ran.err, "not shown")) << tests << ran.err;
  }
}

TEST_F(PlayersRecord, AFaultThatMaySpoilANameIsShown) {
  put("bad.pgn", "[Red \"B\xFFnh\"] h2e2 *\n");
  const Ran ran = run("xiangqi stats bad.pgn --encoding utf-8 --player Binh");
  EXPECT_TRUE(has(ran.err, "bad-encoding") && !has(ran.err, "not shown")) << ran.err;
}

TEST_F(PlayersRecord, IsCountedFromThePlayersSide) {
  EXPECT_EQ(output_of("xiangqi stats -q club.pgn --player 胡荣华 --json | jq -c .player"),
            R"({"wins":2,"draws":1,"losses":1,"unfinished":1,"games":5,"score":0.625,)"
            R"("red":{"wins":1,"draws":1,"losses":0,"unfinished":1,"games":3,"score":0.75},)"
            R"("black":{"wins":1,"draws":0,"losses":1,"unfinished":0,"games":2,"score":0.5}})"
            "\n");
  EXPECT_EQ(output_of("xiangqi stats -q club.pgn --player 胡荣华 --next"),
            R"(5 games (5 sound), 10 plies

胡荣华    games  wins  draws  losses  *  score
in all        5     2      1       1  1  62.5%
as Red        3     1      1       0  1  75.0%
as Black      2     1      0       1  0  50.0%

move      games  wins  draws  losses  *   score    as Red  score  as Black   score
炮二平五      3     1      1       1  0   50.0%  +1 =1 -0  75.0%  +0 =0 -1    0.0%
兵七进一      1     1      0       0  0  100.0%         -      -  +1 =0 -0  100.0%
相三进五      1     0      0       0  1       -  +0 =0 -0      -         -       -
)");
}

TEST_F(PlayersRecord, HasNoColumnsByColourIfASideIsChosen) {
  EXPECT_PRED2(has, output_of("xiangqi stats -q club.pgn --player 胡荣华 --side black --next"),
               "move      games  wins  draws  losses  *   score\n");
}

TEST_F(PlayersRecord, IsInEveryListOfTheJson) {
  EXPECT_EQ(
      output_of("xiangqi stats -q club.pgn --player 吕钦 --by Red --openings --depth 2 --json "
                "| jq -c '[.groups[0], .openings[0], .next[0], .next[0].next[0]] "
                "| map(.player | [.wins, .losses, .red.losses])'"),
      "[[1,1,1],[0,2,1],[1,2,1],[0,2,1]]\n");
}

TEST_F(PlayersRecord, IsGivenOnlyIfExactlyOnePlayerIsSelected) {
  for (const std::string tests : {"", "--player 吕钦 --player 胡明", "--player 吕钦 --invert"})
    EXPECT_EQ(output_of("xiangqi stats -q club.pgn --json " + tests + " | jq .player"), "null\n");
}

TEST_F(PlayersRecord, SaysWhenTheTextFitsSeveralPeople) {
  EXPECT_FALSE(has(run("xiangqi stats club.pgn --player 胡荣华").err, "matches"));
  const Ran both =
      run("xiangqi stats club.pgn --player 胡 --json | jq -c '[.games, .player.games]'");
  EXPECT_EQ(both.out, "[5,4]\n");
  EXPECT_TRUE(has(both.err, "1 game is not in the player's record")) << both.err;
  const Ran black = run("xiangqi stats club.pgn --player 胡 --side black");
  EXPECT_TRUE(has(black.err, "--player matches 2 names: 胡荣华 (2), 胡明 (1)")) << black.err;
}

TEST_F(PlayersRecord, OpeningsComeFromTheMoves) {
  EXPECT_EQ(rounds("--ecco B"), "adf");
  EXPECT_EQ(rounds("--ecco d0 --ecco A10-A19"), "be");
  EXPECT_EQ(output_of("xiangqi stats -q club.pgn --openings --min-games 2"),
            R"(6 games (6 sound), 12 plies

ECCO  games  1-0  draw  0-1  *  Red's score
B05       3    1     1    1  0        50.0%  中炮对进左马
)");
  EXPECT_EQ(output_of("xiangqi classify --print-table | sed s/^B05/B09/ >own.txt; xiangqi stats -q "
                      "club.pgn --table own.txt --ecco B09 --openings --json | jq -c "
                      "'.openings | map([.ecco, .games])'"),
            "[[\"B09\",3]]\n");
  const Ran wrong = run("xiangqi filter club.pgn --ecco C99-C00");
  EXPECT_EQ(wrong.status, 2);
  EXPECT_TRUE(has(wrong.err, "B20-B49")) << wrong.err;
  EXPECT_TRUE(has(run("xiangqi stats club.pgn --by ECCO").err, "--openings finds"));
}

}  // namespace
}  // namespace xiangqi::testing
