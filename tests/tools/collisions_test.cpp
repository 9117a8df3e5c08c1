// No run destroys a game, however its inputs and outputs overlap.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Collisions : public Shell {
 protected:
  static constexpr const char* kOwnGame = "[Red \"Ann\"]\n1. c3c4 c6c5 *\n";
  static constexpr const char* kOtherGame = "[Red \"Bo\"]\n1. h2e2 h9g7 *\n";
  static constexpr const char* kBrokenGame = "[Red \"Cy\"]\n1. g3g4 g6g1 *\n";

  /// Checks that the script is refused with `reason` in its error, and leaves `file` unchanged.
  void expect_kept(const std::string& file, const std::string& script, const char* reason) const {
    const std::string before = get(file);
    const Ran ran = run(script);
    EXPECT_EQ(ran.status, 2) << script;
    EXPECT_PRED2(has, ran.err, reason) << script;
    EXPECT_EQ(get(file), before) << script;
  }
};

TEST_F(Collisions, OutDirNeverReplacesAnInputWhetherOrNotItHasBeenRead) {
  put("d/a.pgn", kOwnGame);
  put("e/a.txt", kOtherGame);
  ASSERT_EQ(output_of(R"(set -e; xiangqi convert e -o d/a.cbr; xiangqi convert e -o d/a.xqf
    tar cf e.tar -C e a.txt; ln -s d link; mkdir hard soft; ln d/a.pgn hard; ln -s ../d/a.pgn soft)"),
            "");
  for (const std::string arguments :
       {"d --out-dir d", "d --out-dir link/", "./link --out-dir e/../d", "e d --out-dir d",
        "d e --out-dir d", "e/a.txt d/a.pgn --out-dir d", "e.tar d --out-dir d",
        "e d --out-dir hard", "e d --out-dir soft", "e soft --out-dir d",
        "e - --out-dir d <d/a.pgn"}) {
    expect_kept("d/a.pgn", "xiangqi convert --force " + arguments, "a.pgn is an input");
  }
  expect_kept("e.tar", "mkdir o; ln e.tar o/a.pgn; xiangqi convert e e.tar --out-dir o --force",
              "is an input");
}

TEST_F(Collisions, AnOutDirThatContainsTheInputNeitherReplacesNorRereadsIt) {
  put("o/in/a.pgn", kOwnGame);
  put("o/in/in/a.pgn", kOtherGame);
  expect_kept("o/in/a.pgn", "xiangqi convert o/in --out-dir o --force", "is an input");
  // Use more files than the reader ever reads ahead.
  const Ran ran =
      run("mkdir a b; for i in $(seq 1200); do echo h2e2 h9g7 >a/$i.pgn; done; "
          "echo c3c4 >b/own.pgn; xiangqi convert -j1 a b --to xqf --out-dir b");
  EXPECT_EQ(ran.err, "1,201 games: 1,201 written\n");
}

TEST_F(Collisions, AnOutDirInsideTheInputIsReportedAndNotRead) {
  put("d/a.pgn", kOtherGame);
  put("d/sub/a.pgn", kOwnGame);
  const std::string convert = "xiangqi convert d --out-dir d/sub";
  expect_kept("d/sub/a.pgn", convert, "exists already; --force");
  EXPECT_PRED2(has, run(convert + " --force").err, "d/sub was not read");
  EXPECT_PRED2(has, get("d/sub/a.pgn"), "Bo");
}

TEST_F(Collisions, DiagramsAndTablesBesideTheirGamesCanBeRegenerated) {
  put("d/a.pgn", kOwnGame);
  for (const std::string command : {"render-svg", "convert --to csv"}) {
    const std::string script = "xiangqi " + command + " d --out-dir d --force";
    EXPECT_EQ(run(script + " && " + script).status, 0) << command;
  }
}

TEST_F(Collisions, RejectsReplaceNoInputAndNoOtherOutput) {
  put("d/a.pgn", std::string(kOwnGame) + kBrokenGame);
  expect_kept("d/a.pgn", "xiangqi convert d --rejects d --force", "is an input");
  for (const std::string rejects : {"o", "./o/", "link"}) {
    expect_kept("d/a.pgn",
                "ln -sfn o link; xiangqi convert d --out-dir o --force --rejects " + rejects,
                "--out-dir and --rejects are both the folder");
  }
  put("d/bad/a.pgn", kOtherGame);
  const auto players = [&](const std::string& arguments) {
    return run("rm -r o; mkdir o; xiangqi convert d --force " + arguments +
               "; grep -rhoE 'Ann|Bo|Cy' o | sort | xargs")
        .out;
  };
  for (const char* const arguments : {"--out-dir o --rejects o/bad", "--out-dir o/in --rejects o",
                                      "-o o/a.pgn --rejects o", "--rejects o >o/a.pgn"})
    EXPECT_EQ(players(arguments), "Ann Bo Cy\n") << arguments;
}

TEST_F(Collisions, ManyMembersOfOneNameAreNumberedAroundNamesInUse) {
  put("a.pgn", "h2e2");
  put("a~3.pgn", "c3c4");
  EXPECT_EQ(
      output_of(
          "tar cf m.tar --hard-dereference a.pgn a~3.pgn a.pgn a.pgn a~3.pgn; "
          "xiangqi convert m.tar --to moves --out-dir o; cd o; LC_ALL=C grep -r . | LC_ALL=C sort"),
      "a.txt:h2e2\na~2.txt:h2e2\na~3.txt:c3c4\na~3~2.txt:c3c4\na~4.txt:h2e2\n");
}

TEST_F(Collisions, ARunWithErrorsAndNoOutputLeavesTheOldFile) {
  put("junk.txt", "hello");
  for (const std::string command :
       {"convert", "convert --to csv", "convert --to cbl", "filter", "merge", "repair", "classify",
        "analyse --engine scripted_engine", "edit --normalize", "replay", "stats", "moves",
        "render-ascii", "render-svg", "render-png", "render-gif", "render-html",
        "sort --by Date"}) {
    put("old", "notes");
    const Ran ran = run("xiangqi " + command + " junk.txt -o old");
    EXPECT_EQ(ran.status, 1) << command;
    EXPECT_PRED2(has, ran.err, "old was not written");
    EXPECT_EQ(get("old"), "notes") << command;
  }
}

TEST_F(Collisions, NoCommandsOutputReplacesAGameWhereverItLies) {
  put("d/m.pgn", kOtherGame);
  for (const std::string file : {"old.pgn", "d/a.pgn", "d/sub/z.txt"}) {
    put(file, kOwnGame);
    for (const std::string command :
         {"convert", "convert --to csv", "convert --to moves", "filter", "merge", "repair",
          "sort --by Date", "edit --normalize", "classify", "analyse --engine scripted_engine",
          "validate", "stats", "replay", "moves", "render-ascii", "render-svg", "render-html"}) {
      // Another format under the name of PGN is refused for the name alone.
      const bool is_misnamed = has(command, "--to") && file.ends_with(".pgn");
      expect_kept(file, "xiangqi " + command + " d -o " + file,
                  is_misnamed
                      ? "would not be a .pgn file"
                      : "would lose its game 1 (Ann); write to another file, or give --force");
      EXPECT_EQ(output_of("find . -name '*.new.*' -delete"), "");
    }
    EXPECT_EQ(output_of("xiangqi convert d/m.pgn --force -o " + file + "; cat " + file),
              output_of("xiangqi convert d/m.pgn"));
    std::filesystem::remove(work() / file);
  }
  put("outside.pgn", kOwnGame);
  expect_kept("outside.pgn", "ln -s ../outside.pgn d; xiangqi convert d -o outside.pgn", "--force");
  expect_kept("outside.pgn", "xiangqi convert outside.pgn -o d/outside.pgn --force", "the input");
  EXPECT_EQ(run("xiangqi convert - d -o outside.pgn < <(cat outside.pgn)").status, 0);
}

TEST_F(Collisions, APipeWhoseFirstStageFailsOrIsKilledLosesNoGame) {
  put("all.pgn", std::string(kOwnGame) + kOtherGame);
  expect_kept("all.pgn", "xiangqi repair typo | xiangqi sort --by Date -o all.pgn", "game 1 (Ann)");
  EXPECT_EQ(output_of("ls"), "all.pgn\nsamples\n");
  // The first stage is killed after a whole game, and then in the middle of the next game.
  for (const char* const bytes : {"27", "46"}) {
    expect_kept("all.pgn",
                std::string("(head -c ") + bytes +
                    " all.pgn; kill -9 $BASHPID) | xiangqi sort --by Date -o all.pgn",
                "game 2 (Bo)");
  }
}

TEST_F(Collisions, AGlobMistakenlyGivenAsTheOutputLosesNoGame) {
  put("b.pgn", kOtherGame);
  // These are refused before any game is read or written.
  put("a.pgn", repeated("h0g2 h9g7 g2h0 g7h9 ", 3));
  for (const std::string command :
       {"merge --report", "repair --report", "classify --report", "validate -o", "stats -o",
        "render-html -o", "analyse --engine scripted_engine --report",
        "analyse --engine scripted_engine --problems"}) {
    expect_kept("a.pgn", "xiangqi " + command + " *.pgn >out", "would lose its game 1;");
    EXPECT_EQ(output_of("cat out; ls *.pgn"), "a.pgn\nb.pgn\n") << command;
  }
  expect_kept("a.pgn", "xiangqi merge -o *.pgn", "The new output is kept as a.new.pgn");
  EXPECT_PRED2(has, get("a.new.pgn"), "Bo");
  expect_kept("a.pgn", "xiangqi merge -o a.pgn b.pgn", "kept as a.new~2.pgn");
  expect_kept("a.pgn", "xiangqi merge --force --report a.pgn b.pgn", "would not be a .pgn file");
  EXPECT_EQ(output_of("mv a.pgn a; xiangqi merge --force --report a b.pgn >out; cat a"), "");
}

TEST_F(Collisions, AGameCountsAsKeptIfItsStartAndMainLineAreKept) {
  put("new.pgn", "[Red \"Anna\"][Black \"Bo\"] 1. h2e2 {good} h9g7 1-0");
  for (const char* const old :
       {"h2e2", "h2e2 h9g7 h0g2", "b2e2 b9c7", "h2e2 h9g7 a0a9", "[FEN \"9/9 w\"] h2e2 h9g7",
        "h2e2 h9g7 *\nc3c4 *", "[Event \"no moves yet\"]\n*", "1.兵七进一\n马８进６\n",
        "Match 2005/06, game 3\n1. c3c4 c6c5 *\n",
        "[FEN \"1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\"] h2e2 h9g7"}) {
    for (const std::string file : {"old.pgn", "old.txt"}) {
      put(file, old);
      expect_kept(file, "xiangqi convert new.pgn -o " + file, "would lose its game");
    }
  }
  for (const char* const old : {"[Red \"Ann\"] 炮二平五 {bad} 马８进７ (马２进３) 0-1",
                                "h2e2 h9g7 *\nh2e2 h9g7 *", "notes", ""}) {
    put("old.pgn", old);
    EXPECT_EQ(run("xiangqi convert new.pgn -o old.pgn").status, 0) << old;
  }
}

TEST_F(Collisions, AFileThatMixesErrorMessagesWithGamesIsKept) {
  EXPECT_EQ(run("xiangqi convert samples >all.pgn 2>&1").status, 1);
  expect_kept("all.pgn", "xiangqi convert --moves g3g4 -o all.pgn", "would lose its game");
}

TEST_F(Collisions, AFileThatCannotAllBeReadIsKept) {
  ASSERT_EQ(output_of("xiangqi convert --moves g3g4 -o x.pgn.gz; head -c 30 x.pgn.gz >cut.pgn.gz"),
            "");
  expect_kept("x.pgn.gz", "xiangqi convert --moves c3c4 -o x.pgn.gz", "kept as x.new.pgn.gz");
  expect_kept("cut.pgn.gz", "xiangqi convert --moves g3g4 -o cut.pgn.gz", "--force");
  put("other.che", "1 2 3");
  expect_kept("other.che", "xiangqi convert --moves g3g4 -o other.che", "would not be a .che file");
  put("other", get("cut.pgn.gz"));
  expect_kept("other", "xiangqi convert --moves g3g4 -o other", "cannot all be read");
}

class LateCollisions : public Shell {
 protected:
  /// Runs `meanwhile` once the command has opened its output, and before its input ends.
  [[nodiscard]] Ran run_interrupted(const std::string& command,
                                    const std::string& meanwhile) const {
    return run(
        "{ printf '[Red \"Ann\"]\\n[Site \"x\"]\\n\\nc3c4 *\\n'; "
        "for _ in {1..600}; do [[ -n $(find . -name '*.part') ]] && break; sleep 0.1; done; " +
        meanwhile + "; } | xiangqi " + command);
  }
};

TEST_F(LateCollisions, ARunKeepsWhatAnotherRunWroteMeanwhile) {
  const Ran ran =
      run_interrupted("convert --out-dir o", "echo c3c4 {other} | xiangqi convert --out-dir o");
  EXPECT_EQ(ran.status, 2);
  EXPECT_PRED2(has, ran.err, "kept as o/stdin.new.pgn");
  EXPECT_PRED2(has, get("o/stdin.pgn"), "other");
  EXPECT_PRED2(has, get("o/stdin.new.pgn"), "Ann");

  EXPECT_EQ(run_interrupted("convert -o a.pgn", "echo h2e2 >a.pgn").status, 2);
  EXPECT_EQ(get("a.pgn"), "h2e2\n");
}

TEST_F(LateCollisions, AnOutputThatCannotBeRenamedIsKeptBeside) {
  const Ran ran = run_interrupted("convert --force -o a.pgn", "mkdir a.pgn");
  EXPECT_EQ(ran.status, 2);
  EXPECT_PRED2(has, ran.err, "Is a directory. The new output is kept as a.new.pgn");
  EXPECT_PRED2(has, get("a.new.pgn"), "Ann");
}

TEST_F(Collisions, SplitSaysWhichNumberedFilesOfAnEarlierRunRemain) {
  const std::string split = "xiangqi split samples/games --force --out-dir o --games ";
  put("o/notes.txt", "mine");
  EXPECT_FALSE(has(run(split + "2").err, "warning"));
  EXPECT_FALSE(has(run(split + "2").err, "warning"));
  EXPECT_PRED2(has, run(split + "4").err,
               "warning: o still has 2 numbered files of an earlier run: 3.pgn, 4.pgn\n");
  EXPECT_PRED2(has, run("rm -r o; " + split + "3 --to xqf -q; " + split + "4 --to xqf").err,
               "3/thirteen-moves.xqf");
}

class Reruns : public Shell {
 protected:
  Reruns() {
    put("samples/odd.pgn", "[Event \"A \\\"long\\\" name; " + repeated("第一届", 40) +
                               "\"]\n[Red \"Nguyễn Thành Bảo 😀 of Hà Nội\"]\n[Black "
                               "\"赵鑫鑫\"]\n[Date \"2024.03.09\"]\n"
                               "{1) 調 現 <script> a||b} 1. h2e2 $1 {" +
                               repeated("很长的注释 ", 60) +
                               "} h9g7 ({before} 1... b9c7 {after} 2. a0a9) 0-1\n");
    put("more.pgn", "[Red \"Di\"] 1. g3g4 c6c5 *\n");
  }

  void expect_to_follow(const std::string& first, const std::string& second,
                        const std::string& file) const {
    const Ran ran = run("xiangqi " + first + " -o " + file + " 2>/dev/null; test -s " + file +
                        " || exit 2; xiangqi " + second + " -o " + file);
    EXPECT_LT(ran.status, 2) << first << " -o " << file << ", then " << second << '\n'
                             << ran.err.substr(std::min(ran.err.size(), ran.err.rfind("xiangqi:")));
    std::filesystem::remove(work() / file);
  }

  void expect_to_grow(const std::string& command, const std::string& file) const {
    expect_to_follow(command + " samples", command + " more.pgn samples more.pgn", file);
  }
};

TEST_F(Reruns, MayWriteTheSameGamesInAnotherWay) {
  for (const std::string options :
       {"--notation wxf", "--notation san", "--notation uci1", "--notation vietnamese",
        "--source-tag", "--unique-by mainline", "--output-encoding big5",
        "--output-encoding utf-16le", "--for xqwizard", "--for xboard", "--for pychess"}) {
    expect_to_follow("filter samples " + options, "filter samples", "all.pgn");
    expect_to_follow("filter samples", "filter samples " + options, "samples/all.pgn");
  }
}

TEST_F(Reruns, MayWriteMoreGamesInEveryFormat) {
  for (const char* const file : {"all.pgn", "all.jsonl", "all.cbl", "all.ubb", "all.wxf", "all.fen",
                                 "all.csv", "all.pgn.gz", "all.cbl.zst"})
    expect_to_grow("convert --on-error truncate --source-tag", file);
  for (const char* const file : {"one.xqf", "one.cbr", "one.cbf"})
    expect_to_follow("convert samples/odd.pgn", "edit --no-comments samples/odd.pgn", file);
  for (const std::string format : {"moves", "moves --mirror", "uci", "positions"})
    expect_to_grow("convert --to " + format, "all.txt");
  expect_to_grow("replay --json", "all.jsonl");
}

TEST_F(Reruns, ReplaceBoardsInTextOnlyWithOtherBoards) {
  const Ran ran = run("xiangqi render-ascii more.pgn -o b.txt; xiangqi stats more.pgn -o b.txt");
  EXPECT_EQ(ran.status, 2);
  EXPECT_PRED2(has, ran.err, "would lose its game 1");
}

TEST_F(Reruns, MayReplaceAReportOrAPictureOfOtherGames) {
  for (const auto& [command, file] :
       std::map<std::string, std::string>{{"validate", "a.txt"},
                                          {"validate --boards --lang zh", "a.txt"},
                                          {"validate --json", "a.jsonl"},
                                          {"replay --boards --lang vi", "a.txt"},
                                          {"stats --next --depth 3", "a.txt"},
                                          {"stats --json", "a.json"},
                                          {"render-ascii", "a.txt"},
                                          {"render-html", "a.html"},
                                          {"convert --for excel", "a.csv"}})
    expect_to_follow(command + " samples", command + " more.pgn", file);
  expect_to_follow("render-svg samples/odd.pgn", "render-svg more.pgn", "a.svg");
  expect_to_follow("classify --print-table", "stats more.pgn", "a.txt");
  for (const std::string command :
       {"merge", "repair", "classify", "analyse --engine scripted_engine"}) {
    const std::string report = "xiangqi " + command + " --report r.jsonl ";
    EXPECT_EQ(run(report + "samples >/dev/null 2>&1; " + report + "more.pgn").status, 0) << command;
  }
}

}  // namespace
}  // namespace xiangqi::testing
