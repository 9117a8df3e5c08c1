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

TEST_F(PlayersRecord, FaultsOfOtherPlayersGamesAreSummedUp) {
  put("bad.pgn", "[Red \"An\"] a0a5 *\n\n[Red \"Binh\"] b0b5 *\n\n[Red \"Chi\"] c0c5 *\n");
  for (const std::string command : {"stats", "filter", "filter -q"}) {
    const Ran ran = run("xiangqi " + command + " bad.pgn --player Binh");
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(has(ran.err, "b0b5") && has(ran.err, "not shown: the faults of 2 games"))
        << ran.err;
    EXPECT_FALSE(has(ran.err, "a0a5") || has(ran.err, "c0c5")) << ran.err;
  }
  // A bad move may be why a game fails a test of its moves, and --invert takes the others.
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

}  // namespace
}  // namespace xiangqi::testing
