// Standings, the crosstable, and the tables of `stats` as CSV.
#include <fmt/format.h>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class StandingsCommand : public Shell {
 protected:
  StandingsCommand() {
    put("cup.pgn",
        "[Red \"许银川\"][Black \"Bo\"] h2e2 1-0\n[Red \"Bo\"][Black \"Cy\"] h2e2 1/2-1/2\n"
        "[Red \"Cy\"][Black \"廣東 許銀川\"] h2e2 0-1\n[Red \"Bo\"][Black \"许银川\"] c3c4 "
        "1/2-1/2\n"
        "[Red \"Cy\"][Black \"?\"] c3c4 1/2-1/2\n[Red \"=1+1\"][Black \"Bo\"] c3c4 *\n");
  }
  [[nodiscard]] std::string stats(const std::string& options) const {
    return output_of("xiangqi stats -q cup.pgn " + options);
  }
};

TEST_F(StandingsCommand, TheCrosstableRanksThePlayersWithBothColours) {
  EXPECT_EQ(stats("--crosstable"),
            "6 games (6 sound), 6 plies\n\n"
            "player    rank  points  games  wins  draws  losses  *  score  1  2  3  4  5\n"
            "1 许银川     1       5      3     2      1       0  0  83.3%  x  3  2  .  .\n"
            "2 Bo         2       2      4     0      2       1  1  33.3%  1  x  1  *  .\n"
            "3 Cy         2       2      3     0      2       1  0  33.3%  0  1  x  .  1\n"
            "4 =1+1       4       0      1     0      0       0  1      -  .  *  .  x  .\n"
            "5 (none)     -       1      1     0      1       0  0  50.0%  .  .  1  .  x\n");
  EXPECT_EQ(stats("--by player --to csv | cut -d, -f1-3"),
            "rank,player,points\n1,许银川,5\n2,Bo,2\n2,Cy,2\n4,\"'=1+1\",0\n,,1\n");
  EXPECT_EQ(stats("--player 许银川 --by opponent --to csv | cut -d, -f1-6"),
            "opponent,points,games,wins,draws,losses\nBo,3,2,1,1,0\nCy,2,1,1,0,0\n");
  EXPECT_EQ(run("xiangqi stats cup.pgn --by opponent").status, 2);
}

TEST_F(StandingsCommand, EveryTableAgreesWithAnIndependentCount) {
  std::mt19937 random(6);
  std::map<std::string, std::map<std::string, int>> points;
  std::string games;
  for (int game = 0; game < 500; ++game) {
    const std::size_t red_index = random() % 12;
    const std::string red = fmt::format("P{:02}", red_index);
    const std::string black = fmt::format("P{:02}", (red_index + 1 + random() % 11) % 12);
    const std::size_t result = random() % 4;
    games += fmt::format("[Red \"{}\"][Black \"{}\"] h2e2 {}\n", red, black,
                         Strings{"0-1", "1/2-1/2", "1-0", "*"}[result]);
    points[red][black] += result < 3 ? static_cast<int>(result) : 0;
    points[black][red] += result < 3 ? 2 - static_cast<int>(result) : 0;
  }
  put("cup.pgn", games);
  const Strings crosstable = split(stats("--crosstable --to csv"), '\n');
  const Strings standings = split(stats("--by player --to csv"), '\n');
  ASSERT_EQ(crosstable.size(), 13U);
  const Strings heading = split(crosstable[0], ',');
  int total_above = 1'000;
  for (std::size_t row = 1; row < crosstable.size(); ++row) {
    const Strings cells = split(crosstable[row] + ',', ',');
    const std::string opponents = stats("--by opponent --to csv --player " + cells.at(1));
    int total = 0;
    for (const auto& [other, won] : points.at(cells[1])) {
      total += won;
      const auto column = std::find(heading.begin(), heading.end(), other) - heading.begin();
      EXPECT_EQ(cells.at(static_cast<std::size_t>(column)), std::to_string(won));
      EXPECT_PRED2(has, opponents, fmt::format("\n{},{},", other, won));
    }
    EXPECT_TRUE(standings.at(row).starts_with(fmt::format("{},{},{},", cells[0], cells[1], total)));
    EXPECT_EQ(cells[0] == std::to_string(row), total < total_above);
    EXPECT_LE(total, total_above);
    total_above = total;
  }
}

TEST_F(StandingsCommand, EachTableCanBeCsv) {
  EXPECT_EQ(
      stats("--to csv"),
      "table,value,games,share\ntotal,all,6,1.0000\ntotal,sound,6,1.0000\n"
      "result,*,1,0.1667\nresult,1-0,1,0.1667\nresult,0-1,1,0.1667\nresult,1/2-1/2,3,0.5000\n");
  EXPECT_EQ(stats("--by Red --min-games 2 --to csv"),
            "Red,games,red_wins,draws,black_wins,unfinished,red_score\n"
            "Bo,2,0,2,0,0,0.5000\nCy,2,0,1,1,0,0.2500\n");
  EXPECT_EQ(
      stats("--openings --next --to csv"),
      "ecco,opening,variation,games,red_wins,draws,black_wins,unfinished,red_score\n"
      "B00,中炮局,,3,1,1,1,0,0.5000\nE00,仙人指路局,,3,0,2,0,1,0.5000\n\n"
      "line,depth,move,uci,games,red_wins,draws,black_wins,unfinished,mover_score\n"
      "兵七进一,1,兵七进一,c3c4,3,0,2,0,1,0.5000\n炮二平五,1,炮二平五,h2e2,3,1,1,1,0,0.5000\n");
  EXPECT_EQ(stats("--player Cy --to csv | sed -n 1,2p | cut -d, -f1-5"),
            "ending,games,wins,draws,losses\nall,3,0,2,1\n");
  EXPECT_EQ(stats("--by player -o s.csv; cat s.csv"), stats("--by player --to csv"));
  EXPECT_EQ(run("xiangqi stats cup.pgn --to csv --json").status, 2);
}

TEST_F(StandingsCommand, ForExcelKeepsNamesAndResultsAsText) {
  const std::string table = stats("--crosstable --for excel");
  EXPECT_TRUE(table.starts_with("\xEF\xBB\xBFrank,"));
  EXPECT_FALSE(has(table, ",=1+1"));
  EXPECT_PRED2(has, stats("--by Result --for excel"), "\n\"=\"\"1-0\"\"\",1,");
}

TEST_F(StandingsCommand, TheRootOfATreeCountsOnlyTheGamesThatReachIt) {
  put("more.pgn", "h2e2 h9g7 *\nc3c4 c6c5 *\nc3c4 g6g5 *\n");
  const std::vector<Game> trees =
      read_games(stats("more.pgn --opening h2e2 --opening c3c4 --to pgn"));
  ASSERT_EQ(trees.size(), 2U);
  EXPECT_EQ(tree_text(trees[0]).substr(0, 8), "{4 games");
  EXPECT_EQ(tree_text(trees[1]).substr(0, 8), "{5 games");
  put("ending.pgn", "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"] a0a1 *");
  EXPECT_EQ(stats("ending.pgn --next --json | jq -c '[.games, .games_at_start]'"), "[7,6]\n");
  EXPECT_TRUE(tree_text(read_one(stats("ending.pgn --to pgn"))).starts_with("{6 games"));
}

}  // namespace
}  // namespace xiangqi::testing
