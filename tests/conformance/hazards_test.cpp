// Files on which a command could fuse two games, invent a move or spoil text.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using Hazards = WithReferenceData;

TEST_F(Hazards, EveryRowHolds) {
  const std::vector<Row> all = rows("hazards/expected.tsv");
  ASSERT_GE(all.size(), 16U);
  for (const Row& row : all) {
    const Ran ran = run("xiangqi " + row.at("command") + " <'" +
                        data("hazards/" + row.at("file")).string() + "'");
    put("said", ran.out + ran.err);
    put("pattern", row.at("must_match"));
    // Bytes are matched as they are, since one output is in Big5.
    EXPECT_EQ(run(R"(LC_ALL=C grep -aPziq -f pattern said)").status, 0)
        << row.at("file") << ": " << row.at("note") << '\n'
        << ran.out << ran.err;
  }
}

using RealLibrary = WithReferenceData;

TEST_F(RealLibrary, RepairChangesAndAddsNoStoredMove) {
  const Ran ran = run("xiangqi repair '" + data("library/library.tar.xz").string() +
                      "' -o /dev/null --report - 2>/dev/null | jq -r .repair | sort -u | xargs");
  EXPECT_EQ(ran.out, "doubled-move missing-result side-to-move\n");
}

}  // namespace
}  // namespace xiangqi::testing
