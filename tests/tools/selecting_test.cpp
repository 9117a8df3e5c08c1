// Choosing games by number, by lot, by rating and by comment, and marking where they match.
#include <fmt/format.h>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Selecting : public Shell {
 protected:
  Selecting() {
    std::string games;
    for (int round = 1; round <= 20; ++round)
      games += fmt::format("[Round \"{}\"] h2e2 {}\n", round, round % 2 == 0 ? "1-0" : "*");
    put("a.pgn", games);
  }
  [[nodiscard]] std::string rounds(const std::string& command) const {
    return run("xiangqi " + command + " --to jsonl | jq -r .tags.Round | xargs").out;
  }
};

TEST_F(Selecting, GameTakesListsAndRanges) {
  EXPECT_EQ(rounds("convert a.pgn --game 1-3,15"), "1 2 3 15\n");
  EXPECT_EQ(rounds("convert a.pgn --game '19-, 2，2'"), "2 19 20\n");
  EXPECT_EQ(rounds("convert a.pgn a.pgn --game 4-5"), "4 5 4 5\n");
  EXPECT_EQ(run("xiangqi validate a.pgn --game 18-99").status, 0);
  const Ran beyond = run("xiangqi validate a.pgn --game 2,21");
  EXPECT_EQ(beyond.status, 1);
  EXPECT_PRED2(has, beyond.out, "21");
  for (const std::string list : {"0", "3-1", "1,,2", "-4", "x", "1-2-3"})
    EXPECT_EQ(run("xiangqi validate a.pgn --game=" + list).status, 2) << list;
}

TEST_F(Selecting, LimitCountsTheGamesThatAreWritten) {
  put("b.pgn", "[Round \"0\"] a0a9 1-0\n");
  EXPECT_EQ(rounds("filter b.pgn a.pgn --result 1-0 --limit 3"), "2 4 6\n");
  const Ran endless = run("yes '[Round \"1\"] h2e2 *' | xiangqi filter --limit 2 --to moves");
  EXPECT_EQ(endless.out, "h2e2\nh2e2\n");
}

TEST_F(Selecting, ASampleKeepsTheOrderAndDependsOnlyOnItsSeed) {
  const std::string sample = rounds("filter a.pgn --sample 5 --seed 7 -j1");
  EXPECT_EQ(sample, "6 8 15 16 18\n");  // A published seed must give the same games for ever.
  EXPECT_EQ(rounds("filter a.pgn --sample 5 --seed 7 -j4"), sample);
  EXPECT_NE(rounds("filter a.pgn --sample 5 --seed 8"), sample);
  EXPECT_EQ(rounds("filter a.pgn --sample 50 --result 1-0"), "2 4 6 8 10 12 14 16 18 20\n");
  for (const std::string options : {"--seed 1", "--sample 2 --limit 1", "--sample 0"})
    EXPECT_EQ(run("xiangqi filter a.pgn " + options).status, 2) << options;
}

TEST(RandomSample, DrawsEveryItemEquallyOften) {
  constexpr int kDraws = 4'000;
  std::vector<int> drawn(10, kDraws);
  for (std::uint64_t seed = 0; seed < kDraws; ++seed) {
    RandomSample sample(3, seed);
    for (std::size_t item = 0; item < drawn.size(); ++item) {
      if (const std::optional<std::uint64_t> left_out = sample.offer()) --drawn.at(*left_out);
    }
  }
  // 1,200 are expected, with a standard deviation of 29.
  for (const int count : drawn) EXPECT_NEAR(count, 1'200, 120);
}

TEST_F(Selecting, MinEloNeedsBothRatings) {
  put("b.pgn",
      "[Round \"1\"][RedElo \"2500\"][BlackElo \"2,650\"] h2e2 *\n"
      "[Round \"2\"][RedElo \"2700\"][BlackElo \"2499\"] h2e2 *\n"
      "[Round \"3\"][RedElo \"2700\"] h2e2 *\n"
      "[Round \"4\"][RedElo \"2700\"][BlackElo \"?\"] h2e2 *\n");
  EXPECT_EQ(rounds("filter b.pgn --min-elo 2500"), "1\n");
  EXPECT_EQ(rounds("filter b.pgn --min-elo 2499"), "1 2\n");
}

TEST_F(Selecting, CommentSearchesEveryLineInEitherScript) {
  put("b.pgn",
      "[Round \"1\"] {棄馬} h2e2 *\n[Round \"2\"] h2e2 (c3c4 {不如弃马}) *\n"
      "[Round \"3\"][Title \"弃马\"] h2e2 {Pháo đầu} *\n");
  EXPECT_EQ(rounds("filter b.pgn --comment 弃马"), "1 2\n");
  EXPECT_EQ(rounds("filter b.pgn --comment 'phao dau' --comment 不如"), "2 3\n");
}

TEST_F(Selecting, MarkIsAtTheFirstMoveByWhichEveryTestIsPassed) {
  put("b.pgn", "h2e2 {centre} h9g7 (b9c7 {left}) e2e6 g7e6 *\n");
  const auto marked = [&](const std::string& command) {
    return tree_text(read_one(output_of("xiangqi filter -q b.pgn --mark " + command)));
  };
  EXPECT_EQ(marked("--pieces Ce"), "h2e2 {[%match] centre} h9g7 (b9c7 {left}) e2e6 g7e6");
  EXPECT_EQ(marked("--comment left"), "h2e2 {centre} h9g7 (b9c7 {[%match] left}) e2e6 g7e6");
  EXPECT_EQ(marked("--comment centre --pieces Ce5-9"),
            "h2e2 {centre} h9g7 (b9c7 {left}) e2e6 {[%match]} g7e6");
  EXPECT_EQ(marked("--pieces Ce | xiangqi filter -q --mark --pieces ne6"),
            "h2e2 {centre} h9g7 (b9c7 {left}) e2e6 g7e6 {[%match]}");
  for (const std::string options : {"--player Ann", "--pieces Ce --invert"})
    EXPECT_EQ(run("xiangqi filter b.pgn --mark " + options).status, 2) << options;
}

}  // namespace
}  // namespace xiangqi::testing
