#include "rules/forcing_moves.hpp"

#include <set>

#include "messages/names.hpp"
#include "support/random_positions.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The legal moves among those listed, or only the checks. A move that is listed twice counts
/// twice.
std::multiset<std::string> legal_among(const Position& position, const std::vector<Move>& moves,
                                       bool only_checks) {
  std::multiset<std::string> names;
  for (const Move move : moves) {
    EXPECT_TRUE(on_board(move) && can_reach(position.board(), move)) << name(move);
    Position next = position;
    if (next.try_play(move) && (!only_checks || next.in_check())) names.insert(name(move));
  }
  return names;
}

TEST(ForcingMoves, AreAllTheChecksAndAllTheEvasions) {
  std::mt19937 random(1);
  std::size_t checks_seen = 0;
  for (int round = 0; round < 6000; ++round) {
    const Position red = random_attack(random, 4 + round % 30);
    Position position = round % 2 == 0 ? red : with_colours_swapped(red);
    SCOPED_TRACE(format_fen(position));
    std::vector<Move> checks;
    add_possible_checks(position.board(), position.side_to_move(), checks);
    ASSERT_EQ(legal_among(position, checks, true),
              legal_among(position, position.legal_moves(), true));
    for (const Move check : checks) {
      Position next = position;
      if (!next.try_play(check) || !next.in_check()) continue;
      ++checks_seen;
      std::vector<Move> evasions;
      add_possible_evasions(next.board(), next.side_to_move(), evasions);
      ASSERT_EQ(legal_among(next, evasions, false), legal_among(next, next.legal_moves(), false))
          << name(check);
    }
  }
  EXPECT_GT(checks_seen, 10'000);
}

}  // namespace
}  // namespace xiangqi::testing
