#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class ClassifyCommand : public Shell {
 protected:
  ClassifyCommand() {
    put("a.pgn",
        "[Red \"one\"]\n\n1. E3+5 C8=4 2. H2+3 H8+7 3. R1=2 P7+1 *\n\n"
        "[Red \"two\"]\n[ECCO \"A10\"]\n[Variation \"old\"]\n\n1. C8=5 *\n\n"
        "[Red \"three\"]\n[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"]\n\n1. a0a1 *\n");
  }
};

TEST_F(ClassifyCommand, TagsGamesAndCountsTheRest) {
  const Ran ran = run("xiangqi classify a.pgn -o b.pgn");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err,
            "3 games: 3 written\n"
            "in 1 game the tags disagree with the moves, and were kept; see --replace and "
            "--report\n"
            "1 game got no code: a set-up position, no moves, an early bad move, or no row that "
            "fits\n");
  EXPECT_PRED2(has, get("b.pgn"),
               "[ECCO \"A32\"]\n[Opening \"飞相进右马对左过宫炮\"]\n"
               "[Variation \"红直车对黑进７卒\"]\n");
  EXPECT_PRED2(has, get("b.pgn"), "[ECCO \"A10\"]\n[Variation \"old\"]\n[Format");
  EXPECT_EQ(output_of("xiangqi classify -j2 b.pgn"), get("b.pgn"));
}

TEST_F(ClassifyCommand, ReplacesAndReportsTagsThatDisagree) {
  const Ran ran = run("xiangqi classify a.pgn --replace --report - -o b.pgn");
  EXPECT_EQ(ran.out,
            R"({"file": "a.pgn", "game": 2, "tagged_ecco": "A10", "tagged_opening": null, )"
            R"("tagged_variation": "old", "ecco": "B00", "opening": "中炮局", "variation": null})"
            "\n");
  EXPECT_PRED2(has, ran.err, "in 1 game the tags disagreed with the moves, and were replaced");
  EXPECT_PRED2(has, get("b.pgn"), "[ECCO \"B00\"]\n[Opening \"中炮局\"]\n[Format");
}

TEST_F(ClassifyCommand, OpeningNamesFollowTheLangOptionAndNotTheLocale) {
  const std::string classify = "xiangqi classify --moves C2=5 ";
  EXPECT_PRED2(has, output_of("LANGUAGE=vi LC_ALL=vi_VN.UTF-8 " + classify), "\"中炮局\"");
  EXPECT_PRED2(has, output_of(classify + "--lang en"), "\"Central Cannon Opening\"");
  EXPECT_PRED2(has, output_of(classify + "--lang vi"), "\"Pháo đầu\"");
}

TEST_F(ClassifyCommand, AGameThatIsCutEarlyGetsNoCode) {
  const std::string classify = "xiangqi classify --on-error truncate --moves ";
  const Ran cut = run(classify + "'C2=5 H8+7 R1+9'");
  EXPECT_PRED2(has, cut.out, "H8+7");
  EXPECT_FALSE(has(cut.out, "ECCO"));
  EXPECT_PRED2(has, run(classify + "'E3+5 E7+5 R1+9'").out, "[ECCO \"A11\"]");
}

TEST_F(ClassifyCommand, AFormatWithoutTheTagsCountsThemAsLost) {
  const Ran ran = run("xiangqi classify --game 1 a.pgn --to wxf");
  for (const char* lost : {"ECCO", "Opening", "Variation"}) EXPECT_PRED2(has, ran.err, lost);
}

TEST_F(ClassifyCommand, ThePrintedTableCanBeEdited) {
  const Ran printed = run("xiangqi classify --print-table -o t.txt");
  EXPECT_EQ(printed.err, "");
  EXPECT_EQ(get("t.txt"), OpeningTable::built_in_text());
  put("t.txt", get("t.txt") + "B99 | 炮八平五 |\nzh | 我的中炮\n");
  EXPECT_PRED2(has, output_of("xiangqi classify --table t.txt --moves C2=5"),
               "[ECCO \"B99\"]\n[Opening \"我的中炮\"]");
  EXPECT_EQ(run("xiangqi classify --print-table a.pgn").status, 2);
}

TEST_F(ClassifyCommand, ATableInAnInputFolderIsNotReadAsGames) {
  put("in/a.pgn", "1. C2=5 *\n");
  put("in/t.txt", OpeningTable::built_in_text());
  put("in/wide.txt", encoded(OpeningTable::built_in_text(), "utf-16le"));
  const Ran ran = run("xiangqi classify in");
  EXPECT_EQ(ran.status, 0);
  EXPECT_PRED2(has, ran.err, "this is a table of openings");
  EXPECT_PRED2(has, ran.err, "1 game: 1 written, 2 warnings");
}

TEST_F(ClassifyCommand, AReportBesideTheGamesCanBeWrittenAgain) {
  put("in/a.pgn", get("a.pgn"));
  for (int again = 0; again < 2; ++again)
    EXPECT_EQ(run("xiangqi classify in --report in/r.jsonl").status, 0) << again;
}

TEST_F(ClassifyCommand, TheTableFileIsValidatedAndNeverOverwritten) {
  put("t.txt", "B00|C2=5|\nB01|C2=5|H8+5\n");
  const Ran ran = run("xiangqi classify --table t.txt a.pgn");
  EXPECT_EQ(ran.status, 2);
  EXPECT_PRED2(has, ran.err, "--table t.txt: on line 2, \"H8+5\" is not a possible move");
  put("t.txt", "B00|C2=5|\n");
  for (const std::string option : {"-o t.txt", "--report t.txt", "--table none.txt"})
    EXPECT_EQ(run("xiangqi classify --table t.txt a.pgn " + option).status, 2) << option;
  EXPECT_EQ(get("t.txt"), "B00|C2=5|\n");
  EXPECT_PRED2(has, run("xiangqi classify --table - <t.txt").err, "cannot hold both");
  EXPECT_PRED2(has, output_of("xiangqi classify --table - --moves C2=5 <t.txt"), "B00");
}

}  // namespace
}  // namespace xiangqi::testing
