// The solver on real problems, whose labels come from a separate solver.
#include "messages/names.hpp"
#include "support/mates.hpp"
#include "support/pictures.hpp"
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
  static std::string record_of(const Row& row) {
    return "[FEN \"" + row.at("fen") + "\"]\n\n" + row.at("recorded") + " *\n\n";
  }
  static Solution solve_row(const Row& row, const SolveOptions& options) {
    Game game = read_one(record_of(row));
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

TEST_F(RealProblems, AQuizAcceptsEveryLabelledKeyAndEachOfItsLinesMates) {
  for (const Row& row : some_rows(12)) {
    SCOPED_TRACE(row.at("fen"));
    const Game game = read_one(record_of(row));
    const SolutionTree tree = solution_tree(position_at(game, kRoot), main_line(game));
    expect_sound_tree(tree);
    EXPECT_FALSE(tree.lacks_other_mates);
    const std::string keys =
        column(row, column(row, "any_keys").empty() ? "check_keys" : "any_keys");
    // A mate with a quiet move may be quicker than the labelled mate by checks.
    if (column(row, "any_keys").empty() && tree.mate_in && !keys.empty() &&
        *tree.mate_in < std::stoi(row.at("by_checks")))
      continue;
    for (const std::string& key : split(keys, ' '))
      EXPECT_TRUE(right_moves_of(tree.turns.at(0)).contains(key)) << key;
  }
}

TEST_F(RealProblems, AQuizOfAHundredTakesUnderAMegabyte) {
  std::string records;
  for (const Row& row : some_rows(13)) records += record_of(row);
  EXPECT_LT(page_of(records, {.language = Language::kChinese, .quiz = true}).size(), 1'000'000U);
}

}  // namespace
}  // namespace xiangqi::testing
