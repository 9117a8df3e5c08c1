// The `repair` command.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class RepairTool : public Shell {
 protected:
  RepairTool() {
    put("d/twice.pgn", "[Event \"a\"]\n\n1. h2e2 h9g7 2. h0g2 h0g2 i9h9 3. i0h0 *\n");
    put("lost.pgn", "[Event \"b\"]\n\n1. h2e2 a1a1 2. h0g2 *\n");
  }
};

TEST_F(RepairTool, ListsEachRepairAndSucceeds) {
  const Ran ran = run("xiangqi repair d");
  EXPECT_EQ(ran.status, 0);
  EXPECT_TRUE(has(ran.out, "[Repaired \"doubled-move\"]"));
  EXPECT_EQ(ran.err,
            "d/twice.pgn:3:22: repaired: game 1: move 2 (Red), h0g2, was written twice "
            "[doubled-move]\n1 game: 1 written, 1 repaired\n");
  EXPECT_EQ(run("xiangqi repair d -q").err, "");
}

TEST_F(RepairTool, ItsOutputIsValidAndASecondRepairChangesNothing) {
  for (const std::string format : {"pgn", "jsonl", "dhtmlxq", "cbl"}) {
    const Ran ran = run("f=" + format + R"(
        xiangqi repair d samples/broken/early-slip.pgn --guess --to $f -o once.$f &&
        xiangqi validate --strict once.$f && xiangqi repair once.$f --guess --to $f --report r >twice &&
        xiangqi convert once.$f --to $f | cmp - twice && test ! -s r)");
    EXPECT_EQ(ran.status, 0) << format << ran.out << ran.err;
  }
}

TEST_F(RepairTool, RemovesADoubledMoveFromAFormatThatStoresPoints) {
  put("a.txt", "[DhtmlXQ][DhtmlXQ_movelist]77477062796779678070[/DhtmlXQ_movelist][/DhtmlXQ]");
  EXPECT_TRUE(has(output_of("xiangqi repair a.txt --to uci"), "h2e2 h9g7 h0g2 i9h9\n"));
}

TEST_F(RepairTool, AGameThatCannotBeRepairedIsRejectedAndFailsTheRun) {
  const Ran ran = run("xiangqi repair d lost.pgn --rejects bad --to uci");
  EXPECT_EQ(ran.status, 1);
  EXPECT_TRUE(has(ran.err, "2 games: 1 written, 1 repaired, 1 with errors"));
  EXPECT_EQ(get("bad/lost.pgn"), get("lost.pgn"));
  EXPECT_FALSE(std::filesystem::exists(work() / "bad/twice.pgn"));
}

TEST_F(RepairTool, ReportWritesTheRepairsAsJsonInsteadOfListingThem) {
  for (int round = 0; round < 2; ++round) {
    const Ran ran = run("LANG=zh_CN.UTF-8 xiangqi repair d -q --report d/r.jsonl");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
    EXPECT_TRUE(has(get("d/r.jsonl"), R"("game": 1, "repair": "doubled-move")"));
    EXPECT_TRUE(has(get("d/r.jsonl"), "was written twice"));
  }
  EXPECT_TRUE(has(output_of("xiangqi repair d/twice.pgn --lang zh -o a.pgn --report -"), "重复"));
}

TEST_F(RepairTool, ReportRefusesToOverwriteAnInputOrTheOutput) {
  const std::string before = get("d/twice.pgn");
  for (const std::string arguments : {"d --report d/twice.pgn", "d/twice.pgn --report d/twice.pgn",
                                      "d -o x --report ./x", "d --report y >y", "d --report -"}) {
    EXPECT_EQ(run("xiangqi repair " + arguments).status, 2) << arguments;
  }
  EXPECT_EQ(get("d/twice.pgn"), before);
}

}  // namespace
}  // namespace xiangqi::testing
