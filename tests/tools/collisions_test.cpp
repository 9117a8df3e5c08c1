// No run destroys a game, however its inputs and outputs overlap.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Collisions : public Shell {
 protected:
  static constexpr const char* kOwnGame = "[Red \"Ann\"]\n1. c3c4 c6c5 *\n";
  static constexpr const char* kOtherGame = "[Red \"Bo\"]\n1. h2e2 h9g7 *\n";
  static constexpr const char* kBrokenGame = "[Red \"Cy\"]\n1. g3g4 g6g1 *\n";

  /// The script must be refused for the reason, and leave the file as it was.
  void expect_kept(const std::string& file, const std::string& script, const char* reason) const {
    const std::string before = get(file);
    const Ran ran = run(script);
    EXPECT_EQ(ran.status, 2) << script;
    EXPECT_PRED2(has, ran.err, reason) << script;
    EXPECT_EQ(get(file), before) << script;
  }
};

TEST_F(Collisions, AFolderNeverReplacesAnInputReadOrUnread) {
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

TEST_F(Collisions, AFolderAroundTheInputNeitherReplacesNorRereadsIt) {
  put("o/in/a.pgn", kOwnGame);
  put("o/in/in/a.pgn", kOtherGame);
  expect_kept("o/in/a.pgn", "xiangqi convert o/in --out-dir o --force", "is an input");
  // More files than are ever read ahead.
  const Ran ran =
      run("mkdir a b; for i in $(seq 1200); do echo h2e2 h9g7 >a/$i.pgn; done; "
          "echo c3c4 >b/own.pgn; xiangqi convert -j1 a b --to xqf --out-dir b");
  EXPECT_EQ(ran.err, "1,201 games: 1,201 written\n");
}

TEST_F(Collisions, AFolderInsideTheInputIsNamedAndKeepsGamesOfItsOwn) {
  put("d/a.pgn", kOtherGame);
  put("d/sub/a.pgn", kOwnGame);
  const std::string convert = "xiangqi convert d --out-dir d/sub --force";
  expect_kept("d/sub/a.pgn", convert, "its game 1 is in neither");
  EXPECT_PRED2(has, run(convert).err, "d/sub was not read");
  put("d/sub/a.pgn", "[Red \"misspelt\"] h2e2 {an earlier version} h9g7");
  EXPECT_EQ(run(convert).status, 0);
  EXPECT_PRED2(has, get("d/sub/a.pgn"), "Bo");
}

TEST_F(Collisions, DiagramsAndTablesBesideTheirGamesCanBeRenewed) {
  put("d/a.pgn", kOwnGame);
  for (const std::string command : {"render-svg", "convert --to csv", "convert --to positions"}) {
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

TEST_F(Collisions, ARunWithErrorsAndNothingToShowLeavesTheOldFile) {
  put("junk.txt", "hello");
  for (const std::string command :
       {"convert", "convert --to csv", "convert --to cbl", "filter", "merge", "repair", "classify",
        "analyse --engine scripted_engine", "edit --normalize", "replay", "stats", "moves",
        "render-ascii", "render-svg", "render-html", "sort --by Date"}) {
    put("old.pgn", kOwnGame);
    const Ran ran = run("xiangqi " + command + " junk.txt -o old.pgn");
    EXPECT_EQ(ran.status, 1) << command;
    EXPECT_PRED2(has, ran.err, "old.pgn was not written");
    EXPECT_EQ(get("old.pgn"), kOwnGame) << command;
  }
  EXPECT_EQ(output_of("xiangqi filter samples/games --player nobody -o old.pgn; cat old.pgn"), "");
}

TEST_F(Collisions, NoCommandsOutputReplacesAGameInAnInputFolder) {
  put("d/m.pgn", kOtherGame);
  for (const std::string file : {"d/a.pgn", "d/sub/z.txt"}) {
    put(file, kOwnGame);
    for (const std::string command :
         {"convert", "filter", "merge", "repair", "sort --by Date", "edit --normalize", "classify",
          "analyse --engine scripted_engine", "validate", "stats", "replay", "moves",
          "render-ascii", "render-svg", "render-html"})
      expect_kept(file, "xiangqi " + command + " d -o " + file, "its game 1 is in neither");
    EXPECT_EQ(output_of("xiangqi validate d --force -o " + file + "; cat " + file), "");
    std::filesystem::remove(work() / file);
  }
  put("outside.pgn", kOwnGame);
  expect_kept("outside.pgn", "ln -s ../outside.pgn d; xiangqi convert d -o outside.pgn", "--force");
  expect_kept("outside.pgn", "xiangqi convert outside.pgn -o d/outside.pgn --force", "the input");
  EXPECT_EQ(run("xiangqi convert - d -o outside.pgn < <(cat outside.pgn)").status, 0);
  ASSERT_EQ(output_of("xiangqi convert --moves g3g4 -o d/x.pgn.gz; head -c 30 d/x.pgn.gz >cut"),
            "");
  expect_kept("d/x.pgn.gz", "xiangqi convert d -o d/x.pgn.gz", "--force");
  put("d/x.pgn.gz", get("cut"));
  expect_kept("d/x.pgn.gz", "xiangqi convert d -o d/x.pgn.gz", "--force");
}

TEST_F(Collisions, TheSameMovesWithMoreToSayAreAnotherGame) {
  put("d/b.pgn", "[Red \"Anna\"][Black \"Bo\"] 1. h2e2 {good} h9g7 1-0");
  for (const char* const old :
       {"[Red \"Ann\"] h2e2 h9g7", "[Red \"Bo\"][Black \"Anna\"] h2e2 h9g7",
        "[Site \"x\"] h2e2 h9g7", "h2e2 {bad} h9g7", "h2e2 h9g7 {good}",
        "h2e2 {good, but slow} h9g7", "h2e2 $1 h9g7", "h2e2 h9g7 (b9c7)", "h2e2 h9g7 0-1", "h2e2",
        "h2e2 h9g7 h0g2", "b2e2 b9c7", "h2e2 h9g7 a0a9", "[FEN \"9/9 w\"] h2e2 h9g7",
        "h2e2 h9g7 *\nc3c4 *"}) {
    put("d/a.pgn", old);
    expect_kept("d/a.pgn", "xiangqi convert d -o d/a.pgn", "is in neither");
  }
  for (const char* const old :
       {"[Red \"Anna\"] 炮二平五 {good} 马８进７", "h2e2 h9g7 1-0", "notes", ""}) {
    put("d/a.pgn", old);
    EXPECT_EQ(run("xiangqi convert d -o d/a.pgn").status, 0) << old;
  }
}

TEST_F(Collisions, ARecordThatLooksALittleLikeAReportIsKept) {
  put("d/b.pgn", kOtherGame);
  const std::map<std::string, std::string> records{
      {"d/title.txt", "Match 2005/06, game 3\n1. c3c4 c6c5 *\n"},
      {"d/numbered.txt", "1.兵七进一\n马８进６\n"},
      {"d/bare.pgn", "兵九进一\n马８进６\n"}};
  for (const auto& [file, text] : records) {
    put(file, text);
    expect_kept(file, "xiangqi convert d -o " + file, "is in neither");
  }
}

class Repeats : public Shell {
 protected:
  Repeats() {
    put("samples/odd.pgn", "[Event \"A \\\"long\\\" name; " + repeated("第一届", 40) +
                               "\"]\n[Red \"Nguyễn Thành Bảo 😀 of Hà Nội\"]\n[Black "
                               "\"赵鑫鑫\"]\n[Date \"2024.03.09\"]\n"
                               "{1) 調 現 <script> a||b} 1. h2e2 $1 {" +
                               repeated("很长的注释 ", 60) +
                               "} h9g7 ({before} 1... b9c7 {after} 2. a0a9) 0-1\n");
  }

  /// Neither the same run, nor one with other options that selects nothing, may be refused.
  void expect_repeatable(const std::string& first, const std::string& file) const {
    const std::string output = " samples -o samples/" + file;
    for (const std::string& second :
         {first, std::string("filter --sound --player nobody --to pgn")}) {
      const Ran ran = run("xiangqi " + first + output + " 2>/dev/null; test -s samples/" + file +
                          " || exit 2; xiangqi " + second + output);
      EXPECT_LT(ran.status, 2) << first << " -o " << file << ", then " << second << '\n'
                               << ran.err.substr(
                                      std::min(ran.err.size(), ran.err.rfind("xiangqi:")));
    }
    std::filesystem::remove(work() / "samples" / file);
  }
};

TEST_F(Repeats, WorkWhateverAnEarlierRunDidToTheGames) {
  for (const std::string options :
       {"", "--notation wxf", "--notation san", "--notation uci1", "--mirror", "--source-tag",
        "--on-error truncate", "--mirror --source-tag --on-error truncate", "--unique-by mainline",
        "--game 1", "--output-encoding big5", "--output-encoding utf-16le", "--for xqwizard",
        "--for xqwizard --output-encoding big5", "--for xboard", "--for pychess"})
    expect_repeatable("filter " + options, "all.pgn");
}

TEST_F(Repeats, WorkInEveryFormat) {
  for (const char* const file : {"all.jsonl", "all.cbl", "all.ubb", "all.wxf", "all.fen", "all.csv",
                                 "all.pgn.gz", "all.cbl.zst"})
    expect_repeatable("filter --on-error truncate --source-tag", file);
  for (const char* const file : {"one.xqf", "one.cbr", "one.cbf"})
    expect_repeatable("filter --player 赵鑫鑫", file);
  for (const std::string format : {"moves", "moves --mirror", "uci", "positions"})
    expect_repeatable("filter --to " + format, "all.txt");
}

TEST_F(Repeats, WorkForReports) {
  for (const char* const command : {"validate", "validate --boards", "replay", "replay --boards",
                                    "stats --next", "moves", "render-ascii", "filter --for excel"})
    expect_repeatable(command, "report.txt");
  for (const std::string command : {"validate", "replay", "stats"})
    expect_repeatable(command + " --json", "report.jsonl");
}

}  // namespace
}  // namespace xiangqi::testing
