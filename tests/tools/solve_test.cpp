#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using SolveCommand = Shell;

TEST_F(SolveCommand, WritesEveryGameAndReportsOnlyTheProblems) {
  const Ran ran = run(
      "xiangqi solve samples/games/central-cannon.pgn samples/problems --report r.jsonl -o a.pgn");
  EXPECT_EQ(ran.status, 0);
  EXPECT_PRED2(has, ran.err,
               "7 games: 7 written, 6 problems, 3 flawed\n"
               "verdicts: 3 unique, 1 several-keys, 1 shorter, 1 longer\n");
  EXPECT_TRUE(
      get("a.pgn").starts_with(output_of("xiangqi convert samples/games/central-cannon.pgn")));
  EXPECT_EQ(
      output_of("jq -c 'select(.game == 3) | [.file, .mate_in, .keys, .line, .recorded, "
                ".quiet_moves_to, .verdict]' r.jsonl"),
      R"(["samples/problems/book.pgn",2,["g6f6","g7g9"],["g6f6","f9e9","g7g9"],["g6f6","f9e9","g7g9"],2,"several-keys"])"
      "\n");
}

TEST_F(SolveCommand, GivesTheSameForAnyJobsAndOnItsOwnOutput) {
  const std::string book =
      "for i in $(seq 40); do cat samples/problems/book.pgn; echo; done >many.pgn; ";
  const std::string once = output_of(book + "xiangqi solve -q -j1 many.pgn --report 1.jsonl");
  EXPECT_EQ(output_of("xiangqi solve -q -j4 many.pgn --report 4.jsonl"), once);
  EXPECT_EQ(get("1.jsonl"), get("4.jsonl"));
  EXPECT_EQ(output_of("xiangqi solve -q many.pgn | xiangqi solve -q"), once);
}

TEST_F(SolveCommand, RecognisesItsOwnLinesInEachFormatWithComments) {
  for (const std::string format : {"jsonl", "cbl", "xqf", "dhtmlxq"}) {
    const std::string solve = "xiangqi solve -q --to " + format;
    EXPECT_EQ(run(solve + " samples/problems --out-dir " + format + " && xiangqi convert -q " +
                  format + " --to moves --variations >once && xiangqi solve -q " + format +
                  " --report r.jsonl --to moves --variations | cmp - once && jq -c .recorded "
                  "r.jsonl | grep -c '\\[]'")
                  .out,
              "1\n")
        << format;
  }
}

TEST_F(SolveCommand, SaysWhatIsKnownWhenTheBudgetRunsOut) {
  const Ran ran =
      run("xiangqi solve samples/problems --game 5 --nodes 20 --report - -o a.pgn | jq -c "
          "'[.verdict, .mate_in]'");
  EXPECT_EQ(ran.out, "[\"unknown\",null]\n");
  EXPECT_PRED2(
      has, ran.err,
      "is neither proved nor refuted: there is no mate by unbroken checks in 2 or fewer, and");
}

TEST_F(SolveCommand, MaxBoundsTheLength) {
  EXPECT_EQ(output_of("xiangqi solve -q samples/problems --max 2 --report - -o a.pgn | jq -j "
                      "'.verdict, .quiet_moves_to, \" \"'"),
            "no-mate2 unique2 several-keys2 no-mate2 no-mate2 no-mate2 ");
  EXPECT_EQ(run("xiangqi solve samples/problems --max 0").status, 2);
}

TEST_F(SolveCommand, TreatsABrokenProblemAsConvertDoes) {
  put("bad.pgn", "[FEN \"5kb2/4a4/3a5/P7N/6R2/9/9/9/3p1r3/4K4 w\"]\n\ni6h8 f9e9 g5h9 *\n");
  const Ran skipped = run("xiangqi solve bad.pgn");
  EXPECT_EQ(skipped.status, 1);
  EXPECT_EQ(skipped.out, "");
  const std::string kept = run("xiangqi solve bad.pgn --on-error keep").out;
  EXPECT_PRED2(has, kept, "[MateIn \"3\"]");
  EXPECT_PRED2(has, kept, "g5h9");
  EXPECT_FALSE(has(kept, "Solver"));
  EXPECT_PRED2(has, run("xiangqi solve bad.pgn --on-error truncate").out, "2. g5g9 {Solver");
}

TEST_F(SolveCommand, ExtractedProblemsAreUniqueAndAlreadySolved) {
  const Ran ran = run("xiangqi solve samples/games --extract --report r.jsonl -o p.pgn");
  EXPECT_PRED2(has, ran.err, "problems found: ");
  EXPECT_EQ(output_of("jq -s -c 'map([.verdict, .mate_in > 1]) | unique' r.jsonl"),
            "[[\"unique\",true]]\n");
  EXPECT_EQ(output_of("xiangqi solve -q p.pgn"), get("p.pgn"));
}

TEST_F(SolveCommand, ShowsProgressWithinOneProblemAndEndsAtAnInterrupt) {
  put("slow.pgn", "[FEN \"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w\"]\n\n*\n");
  const std::string solve =
      "xiangqi solve samples/problems slow.pgn --max 40 --nodes 2000000000 -o a.pgn";
  const Ran ran = run("script -qec 'timeout -k 20 --foreground -s INT 3 " + solve + "' /dev/null");
  EXPECT_EQ(ran.status, 124);
  EXPECT_PRED2(has, ran.out, "%  games finished: 6 in ");
  EXPECT_EQ(output_of("ls -A"), "samples\nslow.pgn\n");
}

}  // namespace
}  // namespace xiangqi::testing
