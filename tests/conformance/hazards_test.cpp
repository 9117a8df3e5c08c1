// Files on which a command could fuse two games, invent a move or spoil text.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Hazards : public WithReferenceData {
 protected:
  /// Runs the command of each row of the folder's expected.tsv on the row's file, and expects the
  /// output to match the row's pattern. There must be at least `count` rows.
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

TEST_F(Hazards, EveryCaseInTheTableGivesTheExpectedOutput) { expect_each_row_of("hazards", 16); }

TEST_F(Hazards, PastedTextThatNeedsADiagnosticGetsIt) { expect_each_row_of("pasted/named", 10); }

using RealLibrary = WithReferenceData;

TEST_F(RealLibrary, RepairNeitherChangesNorAddsAMoveInBinaryFiles) {
  const Ran ran = run("xiangqi repair '" + data("library/library.tar.xz").string() +
                      "' -o /dev/null --report - 2>/dev/null | jq -r .repair | sort -u | xargs");
  EXPECT_EQ(ran.out, "doubled-move missing-result side-to-move\n");
}

/// What reading one game gave: its numbers of illegal moves and of repairs, and the repairs on
/// offer.
struct RepairableGame {
  std::size_t illegal_moves = 0;
  std::size_t repairs = 0;
  // The candidate repairs of each fault that has any.
  std::vector<std::vector<Candidate>> candidates;
};

/// Reads a file with the repairs whose ids are in `chosen`, and sums up each game.
std::vector<RepairableGame> read_with_chosen(const std::string& path, const Strings& chosen) {
  std::vector<RepairableGame> games;
  const auto note = [&](const Game& game) {
    RepairableGame& seen = games.emplace_back(RepairableGame{0, game.repairs.size(), {}});
    for (const Diagnostic& fault : game.diagnostics) {
      if (fault.code == Code::kIllegalMove) ++seen.illegal_moves;
      if (!fault.candidates.empty()) seen.candidates.push_back(fault.candidates);
    }
  };
  read_path(path, note, {.chosen = chosen});
  return games;
}

TEST_F(RealLibrary, ChoosingTheFirstCandidateRepairsItsFaultAndNoOtherGame) {
  const std::string library = data("library/library.tar.xz").string();
  const std::vector<RepairableGame> before = read_with_chosen(library, {});
  Strings chosen;
  for (const RepairableGame& game : before) {
    for (const std::vector<Candidate>& all : game.candidates) chosen.push_back(all.front().id);
  }
  ASSERT_GE(chosen.size(), 5U);
  const std::vector<RepairableGame> after = read_with_chosen(library, chosen);
  ASSERT_EQ(after.size(), before.size());
  for (std::size_t i = 0; i < after.size(); ++i) {
    const std::size_t choices = before[i].candidates.size();
    EXPECT_EQ(after[i].repairs, choices) << i;
    EXPECT_EQ(after[i].illegal_moves, before[i].illegal_moves - choices) << i;
  }
}

}  // namespace
}  // namespace xiangqi::testing
