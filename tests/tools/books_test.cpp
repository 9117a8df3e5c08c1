// A library whose folders are books: their order, their games and their titles.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Books : public Shell {
 protected:
  Books() {
    put("shelf/甲/第1局.pgn", "[Red \"Ann\"][Title \"One\"] h2e2 {from 甲} h9g7 *\n");
    put("shelf/甲/第2局.pgn", "[Red \"Bo\"] c3c4 *\n");
    put("shelf/乙/上/a.pgn", "[Red \"Cy\"] g3g4 *\n");
    put("shelf/乙/b.pgn", "[Red \"Ann\"][Title \"Two\"] h2e2 h9g7 {from 乙} *\n");
  }
  [[nodiscard]] std::string files_in(const std::string& folder) const {
    return output_of("cd " + folder + "; find . -type f | LC_ALL=C sort | xargs");
  }
};

TEST_F(Books, FoldersAreReadInNaturalOrder) {
  const Strings names{"1",      "1-2",      "02",     "10",     "a",      "B",
                      "卷二/a", "卷十一/a", "第三局", "第七局", "第10局", "第100局"};
  std::string expected;
  for (const std::string& each : names) {
    put("book/" + each + ".pgn", "h2e2 *");
    expected += "book/" + each + ".pgn\n";
  }
  EXPECT_EQ(output_of("xiangqi validate --json book | jq -r .file"), expected);
}

TEST_F(Books, MergeLeavesAGameInEveryBookWithAllTheNotes) {
  const Ran ran = run("xiangqi merge shelf --out-dir merged");
  EXPECT_PRED2(has, ran.err, "4 games: 4 written, 1 copy merged");
  EXPECT_EQ(files_in("merged"), files_in("shelf"));
  for (const auto& [file, title] : {std::pair{"甲/第1局", "One"}, {"乙/b", "Two"}}) {
    const Game game = read_one(get(std::string("merged/") + file + ".pgn"));
    EXPECT_EQ(tree_text(game), "h2e2 {from 甲} h9g7 {from 乙}");
    EXPECT_EQ(tag(game, "Title"), title);
  }
  // Two copies in one file still become one game.
  put("twice.pgn", repeated(get("shelf/甲/第2局.pgn"), 2));
  EXPECT_EQ(output_of("xiangqi merge twice.pgn --out-dir once; grep -c Bo once/twice.pgn"), "1\n");
}

TEST_F(Books, SplitMakesAFileForEachFolder) {
  ASSERT_EQ(run("xiangqi split shelf --by folder --to cbl --out-dir out").status, 0);
  EXPECT_EQ(files_in("out"), "./乙.cbl ./乙/上.cbl ./甲.cbl\n");
  EXPECT_EQ(output_of("xiangqi convert out/甲.cbl --to moves"), "h2e2 h9g7\nc3c4\n");
  EXPECT_EQ(run("xiangqi diff shelf out").status, 0);
  ASSERT_EQ(run("xiangqi split shelf/甲/ shelf/乙 --by folder --out-dir named").status, 0);
  EXPECT_EQ(files_in("named"), "./上.pgn ./乙.pgn ./甲.pgn\n");
  ASSERT_EQ(run("tar -czf s.tgz shelf; xiangqi split s.tgz --by folder --out-dir packed").status,
            0);
  EXPECT_EQ(output_of("find packed -name 甲.pgn | wc -l"), "1\n");
}

TEST_F(Books, AGameWithoutATitleTakesItsFilesName) {
  const std::string titles = " --title-from-file --to jsonl | jq -r .tags.Title | xargs";
  for (const std::string command : {"convert", "merge", "edit"})
    EXPECT_EQ(output_of("xiangqi " + command + " shelf/甲" + titles), "One 第2局\n") << command;
  EXPECT_EQ(output_of("xiangqi convert <shelf/甲/第2局.pgn" + titles), "null\n");
}

TEST_F(Books, MergeSaysWhichGamesAreNewToTheFirstInput) {
  const Ran ran = run(
      "xiangqi merge shelf/甲 shelf/乙 --report - -o all.pgn | jq -r 'select(.kind == \"new\") | "
      ".games[].file'");
  EXPECT_EQ(ran.out, "shelf/乙/上/a.pgn\n");
  EXPECT_PRED2(has, ran.err, "1 game is new to shelf/甲: shelf/乙/上/a.pgn, game 1\n");
  EXPECT_PRED2(has, run("xiangqi merge all.pgn shelf").err, "no game is new to all.pgn\n");
}

}  // namespace
}  // namespace xiangqi::testing
