// The parts of the search that labels moves under the Chinese rules.
#include <set>

#include "messages/names.hpp"
#include "referee/cxa/threat_search.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// A search context whose budget is too large for any test to use up.
cxa::SearchContext ample_context() { return {cxa::Interpretation::kUsual, 10'000'000}; }

TEST(SearchBoard, ListsEveryCaptureCheckAndEscapeFromCheck) {
  using Names = std::set<std::string>;
  std::size_t answers_seen = 0;
  for (const Position& position : sample_positions()) {
    cxa::SearchContext context = ample_context();
    cxa::SearchBoard board(position.board(), context);
    const Side side = position.side_to_move();
    const auto legal = [&](const cxa::SearchBoard::Moves& moves, bool must_check) {
      Names names;
      for (const Move move : moves) {
        if (board.try_move_and_test(move, [&](const cxa::TriedMove&) {
              return !must_check || board.in_check(opponent(side));
            }))
          names.insert(name(move));
      }
      return names;
    };
    Names all;
    Names captures;
    Names checks;
    for (const Move move : position.legal_moves()) {
      Position next = position;
      all.insert(name(move));
      if (next.play(move).captured) captures.insert(name(move));
      if (next.in_check()) checks.insert(name(move));
    }
    SCOPED_TRACE(format_fen(position));
    ASSERT_EQ(legal(board.captures(side), false), captures);
    ASSERT_EQ(legal(board.possible_checks(side), true), checks);
    if (!position.in_check()) continue;
    ASSERT_EQ(legal(board.possible_evasions(side), false), all);
    answers_seen += all.size();
  }
  EXPECT_GT(answers_seen, 100);
}

TEST(MateThreat, FindsAMateByChecksAndTheLongestDefence) {
  cxa::SearchContext context = ample_context();
  Position position = position_of("4k4/9/9/R8/1R7/9/9/9/9/3K5 w");
  const cxa::SearchBoard board(position.board(), context);
  cxa::MateThreat search(board, Side::kRed);
  EXPECT_FALSE(search.mates(1));
  ASSERT_TRUE(search.mates_by(move_of("a6e6"), 2));
  const std::vector<Move> line = search.line(move_of("a6e6"), 2);
  EXPECT_EQ(line.size(), 3);
  for (const Move move : line) ASSERT_TRUE(position.try_play(move));
  EXPECT_TRUE(position.in_check() && !position.has_legal_move());
}

TEST(MateThreat, FindsNoMateOnceItsBudgetIsUsedUp) {
  cxa::SearchContext context(cxa::Interpretation::kUsual, 1);
  const cxa::SearchBoard board(position_of("4k4/9/9/R8/9/9/9/9/9/3K5 w").board(), context);
  EXPECT_FALSE(cxa::MateThreat(board, Side::kRed).mates_by(move_of("a6e6"), 1));
  EXPECT_TRUE(context.is_out_of_budget());
}

/// Whether capturing the pieces `won` and sacrificing the pieces `given` counts as a gain of
/// material.
bool gains(const std::vector<Kind>& won, const std::vector<Kind>& given,
           cxa::Interpretation interpretation = cxa::Interpretation::kUsual) {
  cxa::MaterialBalance balance;
  for (const Kind kind : won) balance.win({Side::kBlack, kind}, {0, 4});
  for (const Kind kind : given) balance.sacrifice({Side::kRed, kind}, {0, 5});
  cxa::SearchContext context(interpretation, 0);
  return balance.is_gain(context);
}

TEST(Balance, DecidesWhichTradesCountAsAGainOfMaterial) {
  using enum Kind;
  EXPECT_FALSE(gains({kHorse}, {kCannon}));
  EXPECT_FALSE(gains({kHorse, kCannon}, {kChariot}));
  EXPECT_TRUE(gains({kHorse, kCannon, kAdvisor}, {kChariot}));
  EXPECT_FALSE(gains({kAdvisor}, {kElephant}));
  EXPECT_TRUE(gains({kSoldier}, {}));
  EXPECT_FALSE(gains({kSoldier, kSoldier, kSoldier}, {kHorse}));
  EXPECT_FALSE(gains({kHorse, kAdvisor}, {kSoldier}));
  EXPECT_TRUE(gains({kChariot}, {kSoldier}));
  EXPECT_FALSE(gains({kAdvisor, kElephant}, {kHorse}));
  EXPECT_TRUE(gains({kAdvisor, kElephant}, {kHorse}, cxa::Interpretation::kTwoAdvisorsBeatHorse));
  EXPECT_EQ(cxa::material_value({Side::kBlack, kSoldier}, {0, 5}), 0);
}

}  // namespace
}  // namespace xiangqi::testing
