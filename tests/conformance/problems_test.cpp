// The solver on real problems, whose labels come from a separate solver.
#include "messages/names.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class RealProblems : public WithReferenceData {
 protected:
  /// Every `step`th row. A build with sanitizers takes a tenth of those.
  static std::vector<Row> some_rows(std::size_t step) {
    const std::vector<Row> all = rows("problems/mates.tsv");
    std::vector<Row> some;
    for (std::size_t i = 0; i < all.size(); i += XIANGQI_SANITIZED ? 10 * step : step)
      some.push_back(all[i]);
    return some;
  }
  static std::string column(const Row& row, const std::string& heading) {
    return row.contains(heading) ? row.at(heading) : "";
  }
  static Solution solve_row(const Row& row, const SolveOptions& options) {
    Game game = read_one("[FEN \"" + row.at("fen") + "\"]\n\n" + row.at("recorded") + " *\n");
    return solve_problem(game, options).value();
  }
  /// The length and the keys, as the table has them.
  static std::string label_of(const Solution& solution) {
    if (solution.verdict == ProblemVerdict::kUnknown) return "unknown";
    std::string label = std::to_string(solution.mate_in.value_or(0)) + ':';
    for (const Move key : solution.keys) label += (label.back() == ':' ? "" : " ") + name(key);
    return label;
  }
};

TEST_F(RealProblems, EveryMateByChecksIsDecidedAndAgreesWithItsLabel) {
  for (const Row& row : some_rows(1)) {
    const std::string length = column(row, "by_checks");
    if (length.empty()) continue;
    const std::string found = label_of(solve_row(row, {.checks_only = true}));
    EXPECT_NE(found, "unknown") << row.at("fen");
    if (length == "?") continue;
    EXPECT_EQ(found, length + ':' + column(row, "check_keys")) << row.at("fen");
  }
}

TEST_F(RealProblems, EveryShortMateByAnyMoveAgreesWithItsLabel) {
  for (const Row& row : some_rows(1)) {
    const std::string length = column(row, "by_any");
    if (length.empty()) continue;
    EXPECT_EQ(label_of(solve_row(row, {.max_moves = 3})), length + ':' + column(row, "any_keys"))
        << row.at("fen");
  }
}

TEST_F(RealProblems, TheDefaultSearchDiffersFromChecksOnlyWhereItTriedAllMoves) {
  for (const Row& row : some_rows(16)) {
    const Solution solution = solve_row(row, {});
    EXPECT_NE(solution.verdict, ProblemVerdict::kUnknown) << row.at("fen");
    EXPECT_GE(solution.quiet_moves_to, std::min(solution.mate_in.value_or(3), 3)) << row.at("fen");
    if (solution.mate_in <= solution.quiet_moves_to) continue;
    EXPECT_EQ(label_of(solution), label_of(solve_row(row, {.checks_only = true}))) << row.at("fen");
  }
}

}  // namespace
}  // namespace xiangqi::testing
