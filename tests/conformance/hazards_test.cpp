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

TEST_F(RealLibrary, EachCandidateMendsItsFaultAndNoOtherGame) {
  const std::string library = data("library/library.tar.xz").string();
  struct Seen {
    std::size_t faults = 0;
    std::size_t repairs = 0;
    std::vector<std::vector<Candidate>> candidates;
  };
  const auto read = [&](const Strings& chosen) {
    std::vector<Seen> games;
    read_path(library,
              [&](const Game& game) {
                Seen& seen = games.emplace_back(Seen{0, game.repairs.size(), {}});
                for (const Diagnostic& fault : game.diagnostics) {
                  seen.faults += fault.code == Code::kIllegalMove ? 1 : 0;
                  if (!fault.candidates.empty()) seen.candidates.push_back(fault.candidates);
                }
              },
              {.chosen = chosen});
    return games;
  };
  const std::vector<Seen> before = read({});
  for (const bool takes_first : {true, false}) {
    Strings chosen;
    for (const Seen& game : before) {
      for (const auto& all : game.candidates)
        chosen.push_back((takes_first ? all.front() : all.back()).id);
    }
    ASSERT_GE(chosen.size(), 5U);
    const std::vector<Seen> after = read(chosen);
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
      EXPECT_EQ(after[i].repairs, before[i].candidates.size()) << i;
      // A later candidate may change an earlier move, which another variation rests on.
      if (!takes_first) continue;
      EXPECT_EQ(after[i].faults, before[i].faults - before[i].candidates.size()) << i;
    }
  }
}

}  // namespace
}  // namespace xiangqi::testing
