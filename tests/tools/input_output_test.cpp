// Files, folders, archives, pipes and failures.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using Inputs = Shell;
using Outputs = Shell;

constexpr const char* kFilesAndGames = " | jq -j '\"\\(.file):\\(.game) \"'";

TEST_F(Inputs, AFolderIsWalkedInOrderAndSkippedFilesAreCounted) {
  for (const char* const name : {"d/b.PGN", "d/a/z.txt", "d/.hidden.pgn", "elsewhere/x.pgn"})
    put(name, "h2e2 h9g7");
  put("d/notes.txt", "a1 is a point\n[remote \"origin\"]\n");
  put("d/photo.jpg", std::string("\xFF\xD8\0\0\0\0\1", 7));
  put("d/old.mxq", "\1\2");
  const Ran ran =
      run(std::string("ln -s ../elsewhere d/link; xiangqi validate --json d") + kFilesAndGames);
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, "d/a/z.txt:1 d/b.PGN:1 d/old.mxq:0 ");
  EXPECT_EQ(ran.err,
            "2 games: 1 warning, 4 files skipped\nskipped: d/link, d/notes.txt, d/old.mxq and 1 "
            "more; --list-skipped names them all\n");
  EXPECT_EQ(run("xiangqi validate d/old.mxq").status, 1);
}

TEST_F(Inputs, FindingNoGameIsAnErrorExceptOnEmptyStandardInput) {
  EXPECT_EQ(run("xiangqi validate").status, 0);
  for (const char* const script :
       {"mkdir e; xiangqi validate e", ": >e.pgn; xiangqi validate e.pgn",
        "echo hello | xiangqi validate",
        "echo hi >h.txt; tar czf h.tgz h.txt; xiangqi validate h.tgz",
        "xiangqi validate --game 2 samples/games/stalemate.pgn"}) {
    const Ran ran = run(script);
    EXPECT_EQ(ran.status, 1) << script;
    EXPECT_PRED2(has, ran.out, "[no-game]");
  }
}

TEST_F(Inputs, AnUnreadableFileGivesStatusTwoAndTheOthersAreStillRead) {
  const Ran ran = run("xiangqi validate missing.pgn samples/broken/wrong-result.pgn");
  EXPECT_EQ(ran.status, 2);
  EXPECT_PRED2(has, ran.err, "cannot read missing.pgn: No such file");
  EXPECT_PRED2(has, ran.out, "[result-mismatch]");
}

TEST_F(Inputs, OddArgumentsAreTakenAsTyped) {
  for (const char* const name : {"[1990] a,b [x]", "-x.pgn", "validate"})
    put(name, "h2e2 *\nc3c4 *");
  EXPECT_EQ(output_of(std::string("xiangqi validate --json --allow played-on '[1990] a,b [x]' "
                                  "validate --game 02 -- -x.pgn") +
                      kFilesAndGames),
            "[1990] a,b [x]:2 validate:2 -x.pgn:2 ");
  EXPECT_EQ(output_of("xiangqi convert --moves= --to uci"), "position startpos\n");
  for (const char* const arguments :
       {"", "frobnicate", "validate --nope", "validate -j -1", "validate --game 0", "convert --to",
        "validate x --moves h2e2"}) {
    EXPECT_EQ(run(std::string("xiangqi ") + arguments).status, 2) << arguments;
  }
  EXPECT_EQ(run("xiangqi validate --fen nonsense").status, 1);
  EXPECT_PRED2(has, output_of("xiangqi moves --help"), "Examples:");
  EXPECT_EQ(output_of("xiangqi --version"), "xiangqi " + std::string(version()) + '\n');
}

TEST_F(Inputs, ArchivesAreReadFromFilesAndPipes) {
  put("d/棋.pgn", "h2e2 *\nc3c4 *\n");
  for (const char* const kind : {"tar", "tar.gz", "tar.xz", "tar.zst", "tar.bz2", "zip", "7z"}) {
    const std::string name = std::string("a.") + kind;
    const std::string make = "LC_ALL=C.UTF-8 bsdtar -caf " + name + " d; export LC_ALL=C; ";
    EXPECT_EQ(output_of(make + "xiangqi validate --json --game 2 " + name + kFilesAndGames),
              name + "/d/棋.pgn:2 ");
    EXPECT_EQ(output_of("cat " + name + " | xiangqi convert --to moves"), "h2e2\nc3c4\n") << kind;
  }
  EXPECT_EQ(output_of(std::string("gzip -c d/* >g.pgn.gz; xiangqi validate --json g.pgn.gz") +
                      kFilesAndGames),
            "g.pgn.gz:1 g.pgn.gz:2 ");
  EXPECT_EQ(output_of("tar cf two.tar a.7z; xiangqi convert --to moves two.tar"), "h2e2\nc3c4\n");
  EXPECT_PRED2(has, run("tar cf three.tar two.tar; xiangqi validate three.tar").out,
               "limit of 2 [limit-exceeded]");
}

TEST_F(Inputs, MemberNamesInOldEncodingsAreShownProperly) {
  for (const char* const encoding : {"gbk", "big5"}) {
    put(std::string(encoding) + '/' + encoded("全國象棋賽.pgn", encoding), "h2e2");
    EXPECT_EQ(output_of(std::string("tar cf a.tar ") + encoding +
                        "; xiangqi validate --json a.tar" + kFilesAndGames),
              std::string("a.tar/") + encoding + "/全國象棋賽.pgn:1 ");
  }
}

TEST_F(Inputs, ATruncatedArchiveGivesItsWholeGamesAndNoPartialGame) {
  const Ran ran =
      run("for i in $(seq 30000); do echo \"[Event \\\"$i\\\"]\"; echo h2e2; echo h9g7 '*'; done | "
          "gzip >a.gz\n"
          "head -c 60000 a.gz >cut.gz; xiangqi convert --to moves cut.gz | sort -u");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "h2e2 h9g7\n");
  EXPECT_PRED2(has, ran.err, "[damaged-file]");
}

TEST_F(Inputs, AGameOnASlowPipeIsAnsweredAtOnce) {
  EXPECT_EQ(
      output_of("coproc xiangqi convert --to moves\n"
                "for game in $'[Event \"1\"]\\n1. h2e2 *' 'position startpos moves c3c4'; do\n"
                "  echo \"$game\" >&\"${COPROC[1]}\"; read -r -t 60 line <&\"${COPROC[0]}\"; echo "
                "\"$line\"\ndone"),
      "h2e2\nc3c4\n");
}

TEST_F(Outputs, AFileIsReplacedOnlyByARunThatEndsWell) {
  put("out.pgn", "old");
  for (const char* const script : {"xiangqi convert samples/games missing.pgn -o out.pgn",
                                   "xiangqi convert samples --on-error stop -o out.pgn",
                                   "xiangqi convert out.pgn -o ./out.pgn",
                                   "ulimit -f 1; xiangqi convert samples/games -o out.pgn"}) {
    EXPECT_NE(run(script).status, 0) << script;
    EXPECT_EQ(get("out.pgn"), "old") << script;
  }
  EXPECT_EQ(
      run("mkfifo pipe; xiangqi convert pipe -o out.pgn & exec 3>pipe; kill -TERM $!; wait $!")
          .status,
      143);
  EXPECT_EQ(output_of("cat out.pgn; ls -A"), "oldout.pgn\npipe\nsamples\n");
  EXPECT_EQ(run("xiangqi convert samples -o out.pgn").status, 1);
  EXPECT_TRUE(get("out.pgn").starts_with("[Game "));
}

TEST_F(Outputs, AReplacedFileKeepsItsOwnerAndMode) {
  put("out.pgn", "old");
  if (run("chmod 640 out.pgn; chown 1234:5678 out.pgn").status != 0)
    GTEST_SKIP() << "only root can give a file away";
  EXPECT_EQ(
      output_of(
          "xiangqi convert --moves h2e2 -o out.pgn; find out.pgn -user 1234 -group 5678 -perm 640"),
      "out.pgn\n");
  EXPECT_NE(get("out.pgn"), "old");
}

TEST_F(Outputs, AnExtensionOfAnotherKindOfFileIsRefusedWithAdvice) {
  const std::map<std::string, std::string> advice{
      {"convert -o x.html", "xiangqi render-html makes that kind"},
      {"convert -q --force -o x.PDF", "render-html --book"},
      {"render-html --book -o x.pdf", "print it from a browser"},
      {"stats --next --to pgn -o x.obk", "no command makes that kind"},
      {"filter -o x.tsv", "ends in .pgn"},
      {"convert -o x.tar.gz", "--out-dir"},
      {"convert --to jsonl -o x.pgn.xz", "write --to pgn"},
      {"convert --to xqf -o x.txt", "ends in .xqf"},
      {"convert --for excel -o x.xlsx", "ends in .csv"},
      {"render-svg -o x.png", "xiangqi render-png makes that kind"},
      {"render-png -o x.gif", "xiangqi render-gif makes that kind"},
      {"render-png -o x.jpg", "for a picture, use xiangqi render-png"},
      {"render-gif -o x.mp4", "for an animation"},
      {"render-ascii -o x.svg", "xiangqi render-svg makes that kind"},
      {"replay -o x.xqf", "xiangqi convert makes that kind"},
      {"validate -o x.json", "use --json"},
      {"merge --report x.pdf", "ends in .jsonl"},
      {"stats --json -o x.csv", "ends in .jsonl"}};
  for (const auto& [command, words] : advice) {
    const Ran ran = run("xiangqi " + command + " --moves h2e2");
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_PRED2(has, ran.err, "error: " + split(command, ' ').back() + " would not be a .");
    EXPECT_PRED2(has, ran.err, words);
    EXPECT_EQ(output_of("ls -A"), "samples\n") << command;
  }
  for (const std::string command :
       {"convert -o x", "convert -o x.txt", "convert -o x.2024", "convert -o x.gz",
        "convert -o x.ubb", "convert --to positions -o x.tsv", "render-svg -o y.svg",
        "replay --json -o x.json", "render-png -o y.PNG"})
    EXPECT_EQ(run("xiangqi " + command + " --moves h2e2").err, "") << command;
}

TEST_F(Outputs, TheFileBeingWrittenIsNoInput) {
  EXPECT_EQ(output_of("cd samples/games; xiangqi convert . --source-tag -o all.jsonl; xiangqi "
                      "convert . -o all.jsonl; wc -l <all.jsonl"),
            "7\n");
}

TEST_F(Outputs, AFullDiskFailsAndAClosedPipeIsQuiet) {
  const Ran full = run("xiangqi convert samples/games >/dev/full");
  EXPECT_EQ(full.status, 2);
  EXPECT_PRED2(has, full.err, "No space left");
  EXPECT_EQ(run("xiangqi convert samples/games -o /dev/full").status, 2);
  const Ran closed =
      run("yes 'position startpos moves h2e2' | xiangqi convert --to moves | head -n 1; echo "
          "\"${PIPESTATUS[1]}\"");
  EXPECT_EQ(closed.out + closed.err, "h2e2\n0\n");
}

TEST_F(Outputs, ABrokenGameIsNeverWrittenAsIfWhole) {
  const std::string broken = "[Event \"甲\"]\r\n1. 炮二平五 马８进６ {why} 2. 马二进三 1-0\r\n";
  put("a.pgn", encoded(broken + "[Event \"b\"]\r\nh2e2 (h0f1 h9g7) (c3c4) h9g7 0-1\r\n", "gbk"));
  const Ran skipped = run("xiangqi convert a.pgn --rejects bad");
  EXPECT_EQ(skipped.status, 1);
  EXPECT_EQ(tree_text(read_one(skipped.out)), "h2e2 {Cut at a bad move: h0f1 h9g7} (c3c4) h9g7");
  EXPECT_EQ(get("bad/a.pgn"), get("a.pgn"));
  const Game cut =
      read_one(run("xiangqi convert a.pgn --on-error truncate --game 1 --rejects first").out);
  EXPECT_EQ(tree_text(cut),
            "h2e2 {Cut at a bad move: 马８进６ <why> 马二进三\nRecorded result: 1-0}");
  EXPECT_EQ(cut.result, Result::kUnknown);
  EXPECT_EQ(get("first/a.pgn"), encoded(broken, "gbk"));
  EXPECT_EQ(run("xiangqi convert a.pgn --on-error stop").out, "");
  EXPECT_EQ(codes_of(read_one(run("xiangqi convert --moves '[Result \"1-0\"] h2e2 0-1'").out)),
            "result-mismatch");
  EXPECT_EQ(read_one(run("xiangqi convert samples/broken/wrong-result.pgn").out).result,
            Result::kDraw);
}

TEST_F(Outputs, AGameIsReportedAsCutOnlyIfItLostMoves) {
  const std::string whole = "[Event \"a\"]\n1. h2e2 （h9g7 h0g2） h9g7 1-0\n";
  const std::string broken = "[Event \"b\"]\n1. h2e2 h9h5 1-0\n";
  put("whole.pgn", whole);
  put("both.pgn", whole + broken);
  const std::string convert = "xiangqi convert --strict --on-error truncate --rejects bad ";
  const Ran uncut = run(convert + "whole.pgn");
  EXPECT_EQ(uncut.status, 1);
  EXPECT_TRUE(uncut.err.ends_with("1 game: 1 written, 1 with errors\n")) << uncut.err;
  EXPECT_EQ(uncut.out, output_of("xiangqi convert whole.pgn"));
  EXPECT_PRED2(has, run(convert + "both.pgn").err, "2 written (1 cut at a bad move)");
  EXPECT_EQ(output_of("cat bad/*"), broken);
}

TEST_F(Outputs, OutDirMirrorsTheInputAndReplacesFilesOnlyWithForce) {
  put("in/sub/a.pgn", "h2e2 *\nc3c4 *");
  put("in/sub/a.txt", "g3g4 g6g5");
  const std::string convert = "xiangqi convert in --to xqf --out-dir out";
  EXPECT_EQ(output_of(convert + "; find out -type f | LC_ALL=C sort"),
            "out/sub/a-2.xqf\nout/sub/a.xqf\nout/sub/a~2.xqf\n");
  EXPECT_EQ(run(convert).status, 2);
  EXPECT_EQ(run(convert + " --force").status, 0);
  EXPECT_EQ(run("xiangqi convert in --out-dir in --force").status, 2);
  EXPECT_EQ(get("in/sub/a.pgn"), "h2e2 *\nc3c4 *");
  EXPECT_EQ(run("xiangqi convert in/sub/a.pgn -o two.xqf").status, 2);
  EXPECT_EQ(output_of("xiangqi convert out -o all.cbl; xiangqi convert all.cbl --to moves"),
            "h2e2\nc3c4\ng3g4 g6g5\n");
}

TEST_F(Outputs, NoMemberNameLeadsOutOfTheFolder) {
  put("in/deep/a.pgn", "h2e2");
  EXPECT_EQ(output_of("cd in; bsdtar -cPf ../a.tar -s '|^|../../|' deep/a.pgn; cd ..; xiangqi "
                      "convert a.tar --out-dir out/x; find out -type f"),
            "out/x/deep/a.pgn\n");
}

TEST_F(Outputs, ColourAndProgressNeedATerminalOrARequest) {
  const std::string validate = "xiangqi validate samples/broken/early-slip.pgn";
  EXPECT_FALSE(has(run(validate).out, "\x1b"));
  EXPECT_TRUE(has(run(validate + " --color always").out, "\x1b["));
  EXPECT_TRUE(
      has(run("unset NO_COLOR; TERM=xterm script -qec '" + validate + "' /dev/null").out, "\x1b["));
  EXPECT_FALSE(
      has(run("NO_COLOR=1 TERM=xterm script -qec '" + validate + "' /dev/null").out, "\x1b["));
  EXPECT_PRED2(has, run("script -qec 'xiangqi validate' /dev/null").out, "[INPUT...]");
  const std::string slow = "(echo h2e2 1-0; sleep 2; echo c3c4 1-0; sleep 0.3) | xiangqi validate";
  EXPECT_PRED2(has, run("script -qec '" + slow + "' /dev/null").out, " games/s");
  EXPECT_EQ(run(slow).err, "2 games: all sound\n");
}

}  // namespace
}  // namespace xiangqi::testing
