#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class SortAndSplit : public Shell {
 protected:
  SortAndSplit() {
    put("a.pgn",
        "[Title \"a\"][Date \"1991.1.2\"][Red \"许\"]\nh2e2 *\n\n"
        "[Title \"b\"][Date \"1990年10月\"][Red \"../x\"]\nh2e2 h9g7 *\n\n"
        "[Title \"c\"][Red \"许\"]\nb2e2 *\n\n"
        "[Title \"d\"][Date \"1990.9.1\"][Red \"许\"]\nh2e2 h9f8 *\n\n"
        "[Title \"e\"][Date \"1991.01.02\"][Red \"..:x\"]\nc3c4 *\n\n");
  }
  [[nodiscard]] std::string titles(const std::string& command) const {
    return run("xiangqi " + command + " --to jsonl | jq -j .tags.Title").out;
  }
  [[nodiscard]] std::string files_in(const std::string& folder) const {
    return output_of("cd " + folder + "; find . -type f | LC_ALL=C sort | xargs");
  }
};

TEST_F(SortAndSplit, SortOrdersByEachKeyInTurn) {
  EXPECT_EQ(titles("sort a.pgn --by Date"), "baec");
  EXPECT_EQ(titles("sort a.pgn --by date --reverse --on-error truncate"), "aebdc");
  EXPECT_EQ(titles("sort a.pgn --by plies,red"), "eacb");
  EXPECT_EQ(titles("sort a.pgn --by plies --by year"), "aecb");
}

TEST_F(SortAndSplit, SortWritesWhatConvertDoes) {
  for (const std::string options :
       {"", "--to cbl", "--to positions", "--to csv --output-encoding gbk",
        "--to wxf --on-error truncate"}) {
    const Ran converted = run("xiangqi convert a.pgn " + options);
    const Ran sorted = run("xiangqi sort --by Title a.pgn " + options);
    EXPECT_EQ(std::tie(sorted.status, sorted.out, sorted.err),
              std::tie(converted.status, converted.out, converted.err));
  }
}

TEST_F(SortAndSplit, SortWithOutDirSortsEachFileSeparately) {
  EXPECT_EQ(
      run("cp a.pgn b.pgn; xiangqi sort a.pgn b.pgn --by Date --out-dir out --rejects bad").status,
      1);
  EXPECT_EQ(files_in("out"), "./a.pgn ./b.pgn\n");
  EXPECT_EQ(titles("convert out"), "baecbaec");
  EXPECT_EQ(files_in("bad"), "./a.pgn ./b.pgn\n");
}

TEST_F(SortAndSplit, SortLeavesNothingBehindWhenItsDiskIsFull) {
  put("b.pgn", repeated("[Title \"t\"]\nh2e2 {" + repeated("x", 1 << 20) + "} *\n\n", 20));
  const Ran ran =
      run("mkdir tmp; trap '' XFSZ; ulimit -f 1000; TMPDIR=tmp xiangqi sort b.pgn --by Title -o "
          "out.pgn");
  EXPECT_EQ(ran.status, 2);
  EXPECT_PRED2(has, ran.err, "cannot write a scratch file");
  EXPECT_EQ(output_of("ls -A . tmp | xargs"), ".: a.pgn b.pgn samples tmp tmp:\n");
}

TEST_F(SortAndSplit, SplitMakesAFileForEachValue) {
  EXPECT_TRUE(run("xiangqi split a.pgn --by Red --out-dir out")
                  .err.ends_with("5 games: 4 written, 3 groups, 1 with errors\n1 broken game was "
                                 "left out; --rejects DIR saves such games\n"));
  EXPECT_EQ(files_in("out"), "./_._x.pgn ./_._x~2.pgn ./许.pgn\n");
  EXPECT_EQ(titles("convert out/许.pgn"), "ac");
  EXPECT_EQ(run("xiangqi split a.pgn --by Red --out-dir out").status, 2);
}

TEST_F(SortAndSplit, SplitMakesFoldersForMoreKeysAndForOneGameFormats) {
  static_cast<void>(
      run("xiangqi split a.pgn --by year,plies --to cbl --out-dir two; xiangqi split a.pgn --by "
          "year --to xqf --out-dir one"));
  EXPECT_EQ(files_in("two"), "./1990/2.cbl ./1991/1.cbl ./unknown/1.cbl\n");
  EXPECT_EQ(titles("convert two"), "baec");
  EXPECT_EQ(files_in("one"), "./1990/a-2.xqf ./1991/a-5.xqf ./1991/a.xqf ./unknown/a-3.xqf\n");
}

TEST_F(SortAndSplit, SplitByCountCanWriteMoreFilesThanMayBeOpenAtOnce) {
  put("b.pgn", repeated("[Title \"t\"]\nh2e2 *\n\n", 201));
  EXPECT_EQ(
      output_of(
          "ulimit -n 32; xiangqi split b.pgn --games 2 --out-dir out; ls out | sed -n '1p;$p'"),
      "001.pgn\n101.pgn\n");
  EXPECT_EQ(output_of("cat out/*"), output_of("xiangqi convert b.pgn"));
  static_cast<void>(run("xiangqi split a.pgn --by year --games 1 --out-dir both"));
  EXPECT_EQ(files_in("both"), "./1990-1.pgn ./1991-1.pgn ./1991-2.pgn ./unknown-1.pgn\n");
}

TEST_F(SortAndSplit, AKeyThatNoGameHasGetsAWarning) {
  for (const std::string command : {"sort", "split --force --out-dir out", "stats"}) {
    EXPECT_PRED2(has, run("xiangqi " + command + " a.pgn --by Rde").err,
                 "warning: no game has the tag Rde");
    EXPECT_FALSE(has(run("xiangqi " + command + " a.pgn --by year").err, "warning")) << command;
  }
  EXPECT_EQ(
      run("xiangqi stats a.pgn --by year --json | jq -c '[.groups[] | [.value, .games]]'").out,
      R"([["1990",2],["1991",2],["",1]])"
      "\n");
}

TEST_F(SortAndSplit, AMissingOptionOrKeyIsNamedInTheError) {
  for (const auto& [arguments, words] : {std::pair("sort", "--by Date"),
                                         {"sort --by Red,", "a key is missing"},
                                         {"split --out-dir out", "--by year"},
                                         {"split --by year", "--out-dir"}}) {
    const Ran ran = run(std::string("xiangqi ") + arguments + " a.pgn");
    EXPECT_EQ(ran.status, 2);
    EXPECT_PRED2(has, ran.err, words);
  }
}

}  // namespace
}  // namespace xiangqi::testing
