#include <gtest/gtest.h>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class EditCommand : public Shell {
 protected:
  EditCommand() {
    put("a.pgn",
        "[Date \"1990年1月2日\"]\n[Red \"廣東許艮川\"]\n[Black \"呂　欽\"]\n\n"
        "1. 炮二平五 {當頭炮} 馬８進７ 1-0\n\n"
        "[Date \"4/7/1994\"]\n[Red \"上海 胡榮華\"]\n[RedTeam \"中國\"]\n\n1. 兵七進一 *\n\n"
        "[Date \"1989年春\"]\n[Red \"Ann\"]\n\n1. h2e2 *\n");
    put("bad.pgn", "[Event \"e\"]\n\n1. h2e2 {one} (1. a0a5) h9g7 *\n");
    put("names.csv", "old,new\n许艮川,许银川\nBo,Bob\n");
  }
};

TEST_F(EditCommand, DoesAllItsEditsAndCountsThem) {
  const std::string edit = "xiangqi edit --normalize --rename names.csv --script simplified ";
  const Ran ran = run(edit + "a.pgn -o b.pgn");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err,
            "3 games: 3 written\n"
            "dates: 1 rewritten; left as they were: 1 ambiguous, 1 unreadable or more than a date\n"
            "names: a team taken out of 1, only spaces out of 1\n"
            "1 name keeps its team, as RedTeam or BlackTeam has another\n"
            "1 name renamed\n"
            "1 row of the table was never used: Bo (line 3)\n");
  for (const char* part : {"[Date \"1990.01.02\"]", "[Red \"许银川\"]", "[RedTeam \"广东\"]",
                           "[Black \"吕钦\"]", "{当头炮}", "马８进７", "[Date \"4/7/1994\"]",
                           "[Red \"上海 胡荣华\"]", "[Date \"1989年春\"]", "h2e2"})
    EXPECT_PRED2(has, get("b.pgn"), part);
  EXPECT_EQ(output_of(edit + "b.pgn"), get("b.pgn"));
}

TEST_F(EditCommand, TheScriptAlsoAppliesToTheNotationOfMoves) {
  EXPECT_PRED2(has, output_of("xiangqi edit --moves b0c2 --script traditional --notation chinese"),
               "馬八進七");
  EXPECT_PRED2(
      has, output_of("xiangqi convert --moves b0c2 --to xqf | xiangqi edit --script traditional"),
      "馬八進七");
}

TEST_F(EditCommand, ANewResultIsWrittenInTheTagAndAfterTheMoves) {
  const std::string out = output_of("xiangqi edit a.pgn --game 1 --set-tag result=0-1");
  EXPECT_PRED2(has, out, "[Result \"0-1\"]");
  EXPECT_FALSE(has(out, "1-0"));
  EXPECT_FALSE(has(output_of("xiangqi edit a.pgn --drop-tag Result"), "1-0"));
  EXPECT_PRED2(has, run("xiangqi edit samples/games/horse-and-cannon.txt --set-tag Result=0-1").err,
               "in 1 game the new result contradicts");
}

TEST_F(EditCommand, WithoutItsBadVariationsAGameIsWhole) {
  const Ran ran = run("xiangqi edit bad.pgn --no-variations --on-error stop --rejects r; ls r");
  EXPECT_EQ(ran.err, "1 game: 1 written\n");
  EXPECT_FALSE(has(ran.out, "a0a5") || has(ran.out, "bad.pgn"));
  put("worse.pgn", "[Event \"e\"]\n\n1. h2e2 (1. a0a5) h9h4 *\n");
  const Ran worse = run("xiangqi edit worse.pgn --no-variations");
  EXPECT_EQ(worse.status, 1);
  EXPECT_PRED2(has, worse.err, "h9h4");
  EXPECT_EQ(split(worse.err, '^').size(), split(run("xiangqi convert bad.pgn").err, '^').size());
}

TEST_F(EditCommand, NoCommentsReportsTheLossOfTextCutAtABadMove) {
  const Ran ran = run("xiangqi edit bad.pgn --no-comments");
  EXPECT_FALSE(has(ran.out, "{"));
  EXPECT_PRED2(has, ran.err, "lost in 1 game: the text that was cut at a bad move");
}

TEST_F(EditCommand, TheTableIsNeitherReplacedNorReadAsGames) {
  const std::string table = get("names.csv");
  EXPECT_PRED2(has, run("xiangqi edit a.pgn --rename names.csv -o ./names.csv --force").err,
               "would replace the input names.csv");
  EXPECT_EQ(get("names.csv"), table);
  EXPECT_EQ(
      run("mkdir d; cp a.pgn d; cp names.csv d/n.txt; xiangqi edit d --rename d/n.txt").status, 0);
}

TEST_F(EditCommand, WrongUsageIsExplained) {
  put("two.csv", "a,b\na,c\n");
  for (const auto& [options, words] : std::map<std::string, std::string>{
           {"", "give an edit: --set-tag"},
           {"--set-tag Site", "is not NAME=VALUE"},
           {"--set-tag Result=soon", "\"soon\" is not a result"},
           {"--drop-tag fen", "FEN is the position"},
           {"--set-tag Format=WXF", "says how a file is written"},
           {"--set-tag Site=a --set-tag site=b", "two different edits"},
           {"--rename none.csv", "none.csv"},
           {"--rename -", "cannot hold both"},
           {"--rename two.csv", "--rename two.csv: line 2 renames a to c"}}) {
    const Ran ran = run("xiangqi edit -o out.pgn " + options + " < a.pgn");
    EXPECT_EQ(ran.status, 2) << options;
    EXPECT_PRED2(has, ran.err, words);
    EXPECT_FALSE(std::filesystem::exists(work() / "out.pgn"));
  }
}

TEST_F(EditCommand, OutDirNeverReplacesTheTable) {
  put("out/stalemate.csv", "Ann,Anne\n");
  const Ran ran =
      run("xiangqi edit samples/games --rename out/stalemate.csv --to csv --out-dir out --force");
  EXPECT_PRED2(has, ran.err, "out/stalemate.csv is an input, and is never replaced");
  EXPECT_EQ(get("out/stalemate.csv"), "Ann,Anne\n");
}

}  // namespace
}  // namespace xiangqi::testing
