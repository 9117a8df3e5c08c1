// Files on which a command could fuse two games, invent a move or spoil text.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Hazards : public WithReferenceData {
 protected:
  void expect_each_row_of(const std::string& folder, std::size_t count) const;
};

void Hazards::expect_each_row_of(const std::string& folder, std::size_t count) const {
  const std::vector<Row> all = rows(folder + "/expected.tsv");
  ASSERT_GE(all.size(), count);
  for (const Row& row : all) {
    const Ran ran = run("xiangqi " + row.at("command") + " <'" +
                        data(folder + '/' + row.at("file")).string() + "'");
    put("said", ran.out + ran.err);
    put("pattern", row.at("must_match"));
    // Bytes are matched as they are, since one output is in Big5.
    EXPECT_EQ(run(R"(LC_ALL=C grep -aPziq -f pattern said)").status, 0)
        << row.at("file") << ": " << row.at("note") << '\n'
        << ran.out << ran.err;
  }
}

TEST_F(Hazards, EveryRowHolds) { expect_each_row_of("hazards", 16); }

TEST_F(Hazards, PastedTextThatNeedsADiagnosticGetsIt) { expect_each_row_of("pasted/named", 10); }

using RealLibrary = WithReferenceData;

TEST_F(RealLibrary, RepairChangesAndAddsNoStoredMove) {
  const Ran ran = run("xiangqi repair '" + data("library/library.tar.xz").string() +
                      "' -o /dev/null --report - 2>/dev/null | jq -r .repair | sort -u | xargs");
  EXPECT_EQ(ran.out, "doubled-move missing-result side-to-move\n");
}

}  // namespace
}  // namespace xiangqi::testing
