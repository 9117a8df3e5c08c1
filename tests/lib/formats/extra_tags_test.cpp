// The tags that an XQF or CCBridge header cannot hold, which go into the opening comment.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class ExtraTags : public ::testing::TestWithParam<std::string> {
 protected:
  static Game saved_and_read(const Game& game) {
    const WrittenGame written = write_game(game, GetParam());
    EXPECT_TRUE(written.lost.empty());
    return read_one(written.bytes);
  }
};

TEST_P(ExtraTags, ReadBackWhole) {
  GameEditor editor(read_one("{Intro.} h2e2 {Centre.} 1-0"));
  const std::vector<Tag> tags{{"Event", repeated("全国象棋个人赛", 30)},
                              {"Black", "Nguyễn Thành Bảo"},
                              {"MateIn", "3"},
                              {"Title_2", "a \"quoted\" \\ name"},
                              {"ECCO", "C70-C79"}};
  for (const Tag& each : tags) editor.set_tag(each.name, each.value);
  const Game again = saved_and_read(saved_and_read(editor.finish()));
  for (const Tag& each : tags) EXPECT_EQ(tag(again, each.name), each.value);
  EXPECT_EQ(tag(again, "Event_2"), "");
  EXPECT_EQ(tree_text(again), "{Intro.} h2e2 {Centre.}");
}

TEST_P(ExtraTags, TheRecordsOwnCommentStaysText) {
  const Game game = read_one("{[%tags]\n\"Red\": \"Nobody\"} h2e2 *");
  const Game again = saved_and_read(game);
  EXPECT_EQ(tree_text(again), tree_text(game));
  EXPECT_EQ(tag(again, "Red"), "");
}

INSTANTIATE_TEST_SUITE_P(Formats, ExtraTags, ::testing::Values("xqf", "cbr", "cbl", "cbf"));

using ExtraTagsInAFile = Shell;

TEST_F(ExtraTagsInAFile, AreLeftOutWhereTheHeaderHoldsEverything) {
  EXPECT_FALSE(has(output_of("xiangqi convert --to xqf <<<'[Red \"Ann\"] h2e2 1-0'"), "[%tags]"));
}

TEST_F(ExtraTagsInAFile, GiveWayToAHeaderThatAnotherProgramHasChanged) {
  std::string bytes =
      output_of("xiangqi convert --to xqf <<<'[Red \"Abcdefghijklmnopqrst\"] h2e2 *'");
  bytes.replace(bytes.find("Abc"), 3, "Xyz");
  const Game game = read_one(bytes);
  EXPECT_EQ(tag(game, "Red"), "Xyzdefghijklmno");
  EXPECT_EQ(tag(game, "Red_2"), "Abcdefghijklmnopqrst");
}

TEST_F(ExtraTagsInAFile, AreFoundByFilter) {
  EXPECT_EQ(output_of("xiangqi convert -o a.cbl <<<'[MateIn \"2\"] h2e2 *';"
                      "xiangqi filter a.cbl --tag MateIn==2 --to moves"),
            "h2e2\n");
}

}  // namespace
}  // namespace xiangqi::testing
