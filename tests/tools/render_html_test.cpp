#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using RenderHtml = Shell;

TEST_F(RenderHtml, ShowsBrokenGamesTooAndSaysSo) {
  const Ran ran = run("xiangqi render-html samples -o page.html");
  EXPECT_EQ(ran.status, 1);
  EXPECT_TRUE(ran.err.ends_with("17 games: 4 with errors\n")) << ran.err;
  EXPECT_EQ(output_of("grep -c '^<script type=application/json class=game>' page.html"), "17\n");
  EXPECT_EQ(run("xiangqi render-html -j1 samples/").out, get("page.html"));
}

TEST_F(RenderHtml, DoesNotRevealThePathOfItsInput) {
  const std::string page = output_of("xiangqi render-html \"$PWD/samples/games\"");
  EXPECT_PRED2(has, page, "<title>games</title>");
  EXPECT_FALSE(has(page, "samples"));
}

TEST_F(RenderHtml, TakesTheOptionsOfABoard) {
  const std::string page = output_of(
      "xiangqi render-html --moves h2e2 --title 棋谱 --flip --style western --notation wxf --ply 1 "
      "--lang vi");
  for (const char* const part :
       {"<html lang=\"vi\">", "<title>棋谱</title>", "1.C2=5", R"("Next move":"Nước sau")",
        R"({"style": "western", "notation": "wxf", "titled": true, "flip": true, "ply": 1,)"})
    EXPECT_TRUE(has(page, part)) << part;
}

TEST_F(RenderHtml, CanBeMadeAgainInsideItsInput) {
  EXPECT_EQ(output_of("for run in 1 2; do xiangqi render-html samples/games -o "
                      "samples/games/all.htm 2>&1; done"),
            "7 games: all sound\n7 games: all sound\n");
  const Ran ran = run("xiangqi validate samples/games");
  EXPECT_PRED2(has, ran.out, "all.htm: warning: this page was made by render-html");
  EXPECT_EQ(ran.err, "7 games: 1 warning, 1 file skipped\nskipped: samples/games/all.htm\n");
}

TEST_F(RenderHtml, AHandoutCountsWhatItLeavesOut) {
  put("a.pgn", "[FEN \"x\"]\n*\n\n[Event \"e\"]\n1. h2e2 *");
  const Ran ran = run("xiangqi render-html --handout --ply 5 a.pgn");
  EXPECT_PRED2(has, ran.err, "game 2 ends at ply 1, so its last position is taken");
  EXPECT_PRED2(has, ran.err,
               "2 games: 1 left out for want of a position, 1 without a solution, 1 with errors");
  EXPECT_PRED2(has, ran.out, "<h2><b>1</b> e</h2>");
}

TEST_F(RenderHtml, AHandoutWarnsOfEachProblemWithoutASolution) {
  put("a.pgn", "[Event \"e\"]\n1. h2e2 *\n\n" + repeated("[Event \"e\"]\n*\n\n", 7));
  const Ran ran = run("xiangqi render-html --handout a.pgn");
  EXPECT_EQ(ran.status, 0);
  EXPECT_TRUE(
      ran.err.starts_with("xiangqi: warning: problem 2 has no solution, as no move follows its "
                          "diagram (a.pgn, game 2)\n"))
      << ran.err;
  EXPECT_FALSE(has(ran.err, "problem 7"));
  EXPECT_TRUE(ran.err.ends_with("8 games: 7 without a solution\n")) << ran.err;
  EXPECT_PRED2(has, run("xiangqi render-html --handout --all-faults a.pgn").err, "problem 8");
}

TEST_F(RenderHtml, AQuizSaysWhatItLeavesOutAndIsNotNamedAfterItsOnlyProblem) {
  put("ladder.pgn", "[FEN \"4k4/9/9/9/9/9/9/9/1R7/R2K5 w\"]\n*\n\n[Event \"e\"]\n*\n");
  const Ran ran = run("xiangqi render-html --quiz ladder.pgn");
  EXPECT_PRED2(has, ran.err, "no sound recorded line and no mate was found (ladder.pgn, game 2)");
  EXPECT_PRED2(has, ran.err, "2 games: 1 left out for want of a solution");
  EXPECT_PRED2(has, ran.out, "<h1>Xiangqi exercises</h1>");
}

TEST_F(RenderHtml, AQuizSaysWhereItLeavesTheRecord) {
  put("a.pgn", repeated("[FEN \"4k4/9/9/9/9/9/9/9/1R7/R2K5 w\"]\n1. a0a1 *\n\n", 2));
  const Ran ran = run("xiangqi render-html --quiz a.pgn");
  EXPECT_PRED2(has, ran.err, "problem 1 does not follow its record");
  EXPECT_PRED2(has, ran.err, "2 games: 2 with a better solution than the record's");
  EXPECT_PRED2(has, ran.out, "The record has:");
}

TEST_F(RenderHtml, ABookTakesItsPaperAndSeveralPlies) {
  const std::string book = output_of(
      "xiangqi render-html samples/games/thirteen-moves.pgn --book --paper A5 --ply 2，9 --ply 11");
  EXPECT_PRED2(has, book, "size: a5;");
  EXPECT_TRUE(has(book, "Diagram 3<") && !has(book, "Diagram 4<"));
}

TEST_F(RenderHtml, RefusesOptionsThatDoNotGoTogether) {
  const std::map<std::string, std::string> refusals{
      {"--book --handout", "a book, a handout or a quiz"},
      {"--quiz --handout", "a book, a handout or a quiz"},
      {"--ply 1,2", "only --book takes several"},
      {"--book --ply 1,x", "--ply: "},
      {"--paper a5", "--paper needs --book"},
      {"--titles", "--titles needs --handout"}};
  for (const auto& [options, why] : refusals) {
    const Ran ran = run("xiangqi render-html --moves h2e2 " + options);
    EXPECT_EQ(ran.status, 2) << options;
    EXPECT_PRED2(has, ran.err, why);
  }
}

TEST_F(RenderHtml, KeepsTheOldPageIfThereIsNoGame) {
  put("page.html", "old");
  put("a.pgn", "Nothing here");
  EXPECT_EQ(run("xiangqi render-html a.pgn -o page.html").status, 1);
  EXPECT_EQ(get("page.html"), "old");
}

}  // namespace
}  // namespace xiangqi::testing
