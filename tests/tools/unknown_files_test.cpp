// Files of unknown type: those in a folder whose extension does not say that they hold games.
#include "support/minor_formats.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using FilesOfUnknownType = Shell;

TEST_F(FilesOfUnknownType, AreReadIfTheyClearlyHoldGames) {
  put("d/a.eglib", "one|3k5/9/9/9/9/9/9/9/9/R3K4 w|a0z1\ntwo|3k5/9/9/9/9/9/9/9/9/R3K4 w|a0a1\n");
  put("d/b.csv", "Red,Moves\nAnn,h2e2 h9g7\n");
  put("d/c.xml", kPfcFile);
  put("d/d.mxq", mxq_file());
  put("d/e.txt", "1. h2e2 oops *\n1. c3c4 g6g5 *\n");
  const Ran ran = run("xiangqi validate --json d | jq -j '\"\\(.format):\\(.ok) \"'");
  EXPECT_EQ(ran.out, "pgn:false pgn:true csv:true pfc:true mxq:true pgn:false pgn:true ");
}

TEST_F(FilesOfUnknownType, AreSkippedIfTheyHoldNoGameWithAWarningIfTheyHoldPositions) {
  put("d/a.pgn", "h2e2");
  put("d/index.tsv", "file\tmoves\na.pgn\th2e2\n");
  put("d/settings.json", "{\n  \"theme\": \"dark\"\n}\n");
  put("d/drills.json", R"({"fens": ["3k5/9/9/9/9/9/9/9/9/R3K4 w"]})");
  const Ran ran = run("xiangqi validate d");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(
      ran.err,
      "1 game: 1 warning, 3 files skipped\nskipped: d/drills.json, d/index.tsv, d/settings.json\n");
  EXPECT_PRED2(has, ran.out, "d/drills.json:1:12: warning: this is JSON");
  EXPECT_EQ(output_of("xiangqi convert d/index.tsv --to moves"), "h2e2\n");
}

TEST_F(FilesOfUnknownType, TheSummaryNamesThreeSkippedFilesAndListSkippedNamesAll) {
  put("d/0.pgn", "h2e2");
  put("d/a.pdf", "%PDF-1.4\n");
  for (const std::string name : {"b", "c", "d", "e"}) put("d/" + name + ".txt", "Notes\n");
  EXPECT_EQ(run("xiangqi validate d").err,
            "1 game: 5 files skipped\nskipped: d/a.pdf, d/b.txt, d/c.txt and 2 more; "
            "--list-skipped names them all\n");
  const Strings lines = split(run("xiangqi validate d --list-skipped").err, '\n');
  EXPECT_PRED2(has, lines.at(0), "d/a.pdf: skipped: this is a PDF file");
  EXPECT_EQ(lines.at(4), "d/e.txt: skipped: no game was found in it");
}

TEST_F(FilesOfUnknownType, AnArchiveAppendedToTextIsAnErrorButTheTextIsStillRead) {
  put("a.pgn", "[Red \"吕钦\"]\n1. h2e2 *\n");
  for (const std::string packer : {"gzip", "xz"}) {
    const Ran ran = run("{ cat a.pgn; " + packer + " -c a.pgn; } >b; xiangqi convert b");
    EXPECT_EQ(ran.status, 1);
    EXPECT_PRED2(has, ran.out, "吕钦");
    EXPECT_PRED2(has, ran.err, "[damaged-file]");
  }
}

TEST_F(FilesOfUnknownType, TextThatArrivesOnAPipeAfterItsGameWasWrittenGetsAWarning) {
  const Ran ran =
      run("mkfifo out; { echo '1. h2e2 1-0'; read -r line <out; echo 'A fine game.'; } | "
          "xiangqi convert --to moves >out");
  EXPECT_PRED2(has, ran.err, "-:2:1: warning: this text belongs to no game");
}

}  // namespace
}  // namespace xiangqi::testing
