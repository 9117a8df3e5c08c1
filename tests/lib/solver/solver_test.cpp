// The solver on bare positions, against searches that are too plain to be wrong.
#include <algorithm>
#include <map>
#include <set>

#include "messages/names.hpp"
#include "solver/mate_search.hpp"
#include "support/mates.hpp"
#include "support/random_positions.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The length of the shortest mate, or 0, and its first moves.
using MateAndKeys = std::pair<int, std::set<std::string>>;

MateAndKeys by_brute_force(Position position, int most, bool checks_only) {
  for (int length = 1; length <= most; ++length) {
    std::set<std::string> keys;
    for (const Move move : position.legal_moves()) {
      if (brute_force_mates_by(position, move, length, checks_only)) keys.insert(name(move));
    }
    if (!keys.empty()) return {length, keys};
  }
  return {};
}

MateAndKeys mate_and_keys(const Solution& solution, Move (*turn)(Move) = nullptr) {
  MateAndKeys found{solution.mate_in.value_or(0), {}};
  for (const Move key : solution.keys) found.second.insert(name(turn != nullptr ? turn(key) : key));
  return found;
}

/// Checks that the line mates, and that each defence in it is the longest.
void expect_best_line(Position position, const Solution& solution, bool checks_only) {
  int left = solution.mate_in.value_or(0);
  ASSERT_EQ(solution.line.size(), std::max(2 * left - 1, 0));
  for (std::size_t ply = 0; ply < solution.line.size(); ++ply) {
    if (ply % 2 == 0) {
      EXPECT_FALSE(brute_force_mates(position, --left, checks_only));
    }
    ASSERT_TRUE(position.try_play(solution.line[ply]));
  }
  EXPECT_TRUE(solution.line.empty() || !position.has_legal_move());
}

/// Compares the solver with brute force on random positions, and returns the mates of each length.
std::map<int, int> compare_with_brute_force(int rounds, int most_pieces,
                                            const SolveOptions& options) {
  std::mt19937 random(2);
  std::map<int, int> mates;
  for (int round = 0; round < (XIANGQI_SANITIZED ? rounds / 4 : rounds); ++round) {
    const Position position = random_attack(random, 2 + round % most_pieces);
    SCOPED_TRACE(format_fen(position));
    const MateAndKeys expected = by_brute_force(position, *options.max_moves, options.checks_only);
    const Solution solution = solve(position, options);
    EXPECT_NE(solution.verdict, ProblemVerdict::kUnknown);
    EXPECT_EQ(mate_and_keys(solution), expected);
    expect_best_line(position, solution, options.checks_only);
    EXPECT_EQ(mate_and_keys(solve(mirrored(position), options), mirrored), expected);
    const auto swap_back = [](Move move) {
      return Move{upside_down(move.from), upside_down(move.to)};
    };
    EXPECT_EQ(mate_and_keys(solve(with_colours_swapped(position), options), swap_back), expected);
    ++mates[expected.first];
  }
  return mates;
}

TEST(Solver, AgreesWithBruteForceOnMatesByChecks) {
  std::map<int, int> mates =
      compare_with_brute_force(1200, 14, {.checks_only = true, .max_moves = 5});
  for (int length = 0; length <= 5; ++length) EXPECT_GT(mates[length], 0) << length;
}

TEST(Solver, AgreesWithBruteForceOnMatesByAnyMove) {
  std::map<int, int> mates = compare_with_brute_force(300, 7, {.max_moves = 3});
  for (int length = 0; length <= 3; ++length) EXPECT_GT(mates[length], 2) << length;
}

TEST(Solver, FindsEveryStalemateInOne) {
  EXPECT_GT(compare_with_brute_force(12'000, 9, {.max_moves = 1})[1], 100);
}

/// Whether checks can force mate at all, by listing every position that they lead to and working
/// back from the mates. Returns nothing if there are too many positions.
std::optional<bool> mates_by_checks_at_any_length(const Position& start) {
  // For each position, and each check in it, the positions after the defences.
  std::map<std::uint64_t, std::vector<std::vector<std::uint64_t>>> graph;
  for (std::vector<Position> waiting{start}; !waiting.empty();) {
    const Position position = waiting.back();
    waiting.pop_back();
    const auto [entry, is_new] = graph.try_emplace(position.key());
    if (graph.size() > 1500) return std::nullopt;
    for (const Move move : is_new ? position.legal_moves() : std::vector<Move>()) {
      Position checked = position;
      checked.play(move);
      if (!checked.in_check()) continue;
      std::vector<std::uint64_t>& replies = entry->second.emplace_back();
      for (const Move defence : checked.legal_moves()) {
        waiting.emplace_back(checked).play(defence);
        replies.push_back(waiting.back().key());
      }
    }
  }
  std::set<std::uint64_t> won;
  const auto all_won = [&](const std::vector<std::uint64_t>& replies) {
    return std::all_of(replies.begin(), replies.end(),
                       [&](std::uint64_t key) { return won.contains(key); });
  };
  for (std::size_t before = 1; before != won.size();) {
    before = won.size();
    for (const auto& [key, checks] : graph) {
      if (std::any_of(checks.begin(), checks.end(), all_won)) won.insert(key);
    }
  }
  return won.contains(start.key());
}

TEST(Solver, RulesOutEveryLengthOnlyWhereNoMateExists) {
  std::mt19937 random(3);
  std::map<bool, int> seen;
  for (int round = 0; round < (XIANGQI_SANITIZED ? 200 : 800); ++round) {
    const Position position = random_attack(random, 3 + round % 6);
    const std::optional<bool> mates = mates_by_checks_at_any_length(position);
    if (!mates) continue;
    ++seen[*mates];
    const Solution solution = solve(position, {.checks_only = true});
    EXPECT_EQ(solution.mate_in.has_value(), *mates) << format_fen(position);
    EXPECT_TRUE(*mates || solution.checks_to == kLongestMate) << format_fen(position);
  }
  EXPECT_GT(seen[true], 10);
  EXPECT_GT(seen[false], 50);
}

TEST(Solver, EndsTheSearchOfAPerpetualCheckEarly) {
  const Solution solution =
      solve(position_of("3aka3/9/4b4/9/9/9/9/9/R8/3K5 w"), {.checks_only = true});
  EXPECT_EQ(solution.verdict, ProblemVerdict::kNoMate);
  const Solution endless =
      solve(position_of("4k4/9/9/9/9/9/9/9/7C1/3K2N2 w"), {.checks_only = true});
  EXPECT_EQ(endless.checks_to, kLongestMate);
  EXPECT_LT(solution.nodes + endless.nodes, 2000);
}

TEST(Solver, ASmallBudgetGivesTheRightAnswerOrNone) {
  std::mt19937 random(4);
  std::map<bool, int> decided;
  for (int round = 0; round < 150; ++round) {
    const Position position = random_attack(random, 8);
    SCOPED_TRACE(format_fen(position));
    const Solution full = solve(position, {.max_moves = 3});
    for (std::uint64_t nodes = 1; nodes < 20'000; nodes *= 3) {
      const Solution cut = solve(position, {.max_moves = 3, .nodes = nodes});
      const bool is_decided = cut.verdict != ProblemVerdict::kUnknown;
      ++decided[is_decided];
      EXPECT_EQ(mate_and_keys(cut), is_decided ? mate_and_keys(full) : MateAndKeys());
      EXPECT_TRUE(!cut.mate_at_most || (full.mate_in && cut.mate_at_most >= full.mate_in));
      EXPECT_TRUE(is_decided || cut.quiet_moves_to <= full.mate_in.value_or(3));
    }
  }
  EXPECT_GT(decided[true], 100);
  EXPECT_GT(decided[false], 100);
}

TEST(Solver, AFullTableForgetsButStaysRight) {
  std::mt19937 random(5);
  int slower = 0;
  for (int round = 0; round < 300; ++round) {
    const Position position = random_attack(random, 12);
    NodeBudget ample(10'000'000);
    NodeBudget cramped(10'000'000);
    EXPECT_EQ(
        MateSearch(Side::kRed, AttackMoves::kChecks, cramped, nullptr, MateTable(16))
            .shortest_mate(position.board(), 7),
        MateSearch(Side::kRed, AttackMoves::kChecks, ample).shortest_mate(position.board(), 7))
        << format_fen(position);
    slower += cramped.spent() > ample.spent() ? 1 : 0;
  }
  EXPECT_GT(slower, 20);
}

TEST(Solver, CountsStalemateAsMateButNotAsACheck) {
  const Position position = position_of("3k5/9/4P4/9/9/9/9/9/9/5K3 w");
  EXPECT_EQ(solve(position).mate_in, 1);
  EXPECT_EQ(solve(position, {.checks_only = true}).verdict, ProblemVerdict::kNoMate);
}

TEST(Solver, StopsWhenItsObserverSaysSo) {
  int calls = 0;
  const Solution solution = solve(
      Position(), {.max_moves = 30, .on_progress = [&](std::uint64_t) { return ++calls < 2; }});
  EXPECT_EQ(solution.verdict, ProblemVerdict::kUnknown);
  EXPECT_EQ(calls, 2);
  EXPECT_LT(solution.nodes, 200'000);
}

TEST(Solver, RefusesOptionsOutOfRange) {
  EXPECT_THROW(std::ignore = solve(Position(), {.max_moves = 0}), std::invalid_argument);
  EXPECT_THROW(std::ignore = solve(Position(), {.max_moves = kLongestMate + 1}),
               std::invalid_argument);
  EXPECT_THROW(std::ignore = solve(Position(), {.nodes = 0}), std::invalid_argument);
}

}  // namespace
}  // namespace xiangqi::testing
