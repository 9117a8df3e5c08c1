#include <set>

#include "support/refereeing.hpp"

namespace xiangqi::testing {
namespace {

/// A position in which Red's chariot can chase Black's cannon for ever.
constexpr const char* kChase = "4k4/9/2c6/9/9/9/9/9/1R7/3K5 w";
/// Four plies of that chase, which lead from `kChase` back to it.
constexpr const char* kChaseCycle = "b1c1 c7b7 c1b1 b7c7 ";
/// A position in which Red's chariot can give perpetual check.
constexpr const char* kCheck = "4k4/R8/9/9/9/9/9/9/9/3K5 w";
/// Four plies of that perpetual check, which lead from `kCheck` back to it.
constexpr const char* kCheckCycle = "a8a9 e9e8 a9a8 e8e9 ";

TEST(Referee, StalemateLosesLikeCheckmate) {
  EXPECT_EQ(verdict(after("3k5/9/4P4/9/9/9/9/9/9/5K3 w", "e7e8")), "stalemate 1-0");
  EXPECT_EQ(verdict(after("4k4/9/4N4/1C7/9/9/9/9/9/3K5 w", "b6e6", {RuleSet::kNone})),
            "checkmate 1-0");
}

TEST(Referee, RefusesAnIllegalMoveAndChangesNothing) {
  Referee referee;
  EXPECT_EQ(referee.play(move_of("h0f1")).value().rule, Rule::kHorseLeg);
  EXPECT_EQ(referee.position().key(), Position().key());
}

TEST(Referee, DrawsOnlyTheFourKindsOfPositionThatNeitherSideCanWin) {
  for (const char* const fen : {"2bak4/9/9/9/9/9/9/9/9/3K1A3", "2b1k4/9/9/9/9/9/9/C8/9/2BK5",
                                "2bak4/9/9/9/9/9/9/C8/9/3K5", "4k4/c8/9/9/9/9/9/C8/9/3K5"}) {
    EXPECT_EQ(verdict(after(fen, "")), "dead-position 1/2-1/2") << fen;
  }
  for (const char* const fen :
       {"3aka3/9/9/9/9/9/9/C8/9/3K5", "4k4/9/9/9/9/9/9/C8/9/3K1A3", "3ak4/9/9/9/9/9/9/C8/9/2BK5",
        "2b1k4/c8/9/9/9/9/9/C8/9/3K5", "4k4/9/9/9/9/9/9/CC7/9/3K5", "P3k4/9/9/9/9/9/9/9/9/3K5"}) {
    EXPECT_EQ(verdict(after(fen, "")), "none") << fen;
  }
  EXPECT_EQ(verdict(after("4k4/9/9/9/9/9/9/9/3p5/3K5 w", "d0d1")), "dead-position 1/2-1/2");
}

TEST(Referee, RulesOnARepetitionOnlyAfterTheConfiguredNumberOfOccurrences) {
  EXPECT_EQ(verdict(after(kChase, repeated(kChaseCycle, 2))), "none");
  EXPECT_EQ(verdict(after(kChase, repeated(kChaseCycle, 2), {.repetitions = 3})),
            "perpetual-chase 0-1");
  EXPECT_EQ(verdict(after(kChase, repeated(kChaseCycle, 3))), "perpetual-chase 0-1");
  EXPECT_EQ(verdict(after(kChase, repeated(kChaseCycle, 3), {RuleSet::kNone})), "none");
  EXPECT_EQ(verdict(after(kCheck, repeated(kCheckCycle, 3))), "perpetual-check 0-1");
}

TEST(Referee, ExplainsAPerpetualChaseAndEachOfItsMoves) {
  const Referee chase = after(std::string(kChase) + " 0 41", repeated(kChaseCycle, 3));
  EXPECT_EQ(chase.ruling().value().why,
            "Red's chariot chased Black's unprotected cannon on every move from 41 to 46");
  ASSERT_EQ(chase.explain_repetition().size(), 12);
  EXPECT_EQ(chase.explain_repetition()[0],
            "chase: the chariot on c1 chases Black's cannon on c7, which is unprotected");
  EXPECT_EQ(chase.explain_repetition()[1], "idle");
}

TEST(Referee, ExplainsWhyAnAttackIsNotAChase) {
  for (const auto& [fen, cycle, excuse] :
       std::vector<std::tuple<const char*, const char*, const char*>>{
           {"4k4/9/2c5r/9/9/9/9/9/1R7/3K5 w", kChaseCycle, "protected by the chariot on i7"},
           {"4k4/9/2r6/9/9/9/9/9/1R7/3K5 w", kChaseCycle, "an offer to exchange"},
           {"4k4/9/9/p1p6/9/9/9/9/R8/3K5 w", "a1c1 e9f9 c1a1 f9e9 ", "a soldier on its own half"},
           {"4k4/9/2c6/1P7/9/9/9/9/9/3K5 w", "b6c6 c7b7 c6b6 b7c7 ",
            "generals and soldiers may chase"}}) {
    const Referee referee = after(fen, repeated(cycle, 3));
    EXPECT_EQ(verdict(referee), "repetition 1/2-1/2") << fen;
    EXPECT_PRED2(has, referee.explain_repetition().at(0), excuse);
    EXPECT_PRED2(has, referee.ruling().value().why, excuse);
  }
}

TEST(Referee, GradesEachKindOfRepetition) {
  struct Case {
    const char* what;
    const char* fen;
    const char* cycle;
    const char* verdict;
    const char* words;
  };
  const char* const draw = "repetition 1/2-1/2";
  for (const Case& c : std::vector<Case>{
           {"Black checks", "3k5/9/9/9/9/9/9/9/r8/4K4 b", "a1a0 e0e1 a0a1 e1e0 ",
            "perpetual-check 1-0", "Black's chariot gave check"},
           {"both check", "3k5/4c4/9/9/3n5/4C4/9/9/9/3RK4 w", "e4d4 d5e7 d4e4 e7d5 ", draw,
            "both offend alike"},
           {"both chase", "4kr3/9/9/9/5N3/5r3/5C3/9/9/3K5 w", "f5e7 f4a4 e7f5 a4f4 ", draw,
            "both offend alike"},
           {"check is worse than chase", "3r1k3/5r3/3C5/3C5/9/5R3/9/9/9/4K4 w",
            "d6f6 f8d8 f6d6 d8f8 ", "perpetual-check 0-1", "chariot and cannon gave check"},
           {"check and chase by turns", "4k4/9/9/9/9/9/7c1/9/7R1/3K5 w", "h1e1 e9f9 e1h1 f9e9 ",
            draw, "check on only some moves"},
           {"two victims by turns", "4k4/9/1c5c1/9/9/9/9/9/1R7/3K5 w", "b1h1 e9f9 h1b1 f9e9 ", draw,
            "did not keep chasing the same piece"},
           {"a soldier across the river", "4k4/9/9/9/9/1p7/9/9/2R6/3K5 w", "c1b1 b4c4 b1c1 c4b4 ",
            "perpetual-chase 0-1", "unprotected soldier"},
           {"a cannon on a protected chariot", "4k4/9/1r6r/9/1PP6/9/9/9/2C6/3K5 w",
            "c1b1 b7c7 b1c1 c7b7 ", "perpetual-chase 0-1", "protection is no excuse"},
           {"the protector is pinned", "4k4/9/2c1r4/9/9/9/9/9/1R7/3KR4 w", kChaseCycle,
            "perpetual-chase 0-1", "unprotected cannon"},
           {"the attacker is pinned", "3k5/4r4/9/9/9/c8/9/4R4/9/4K4 w", "e2e4 a4a2 e4e2 a2a4 ",
            draw, "it is pinned"},
           {"a threat that is ignored", "4k4/9/1c7/9/9/9/9/9/1R7/3K5 w", "b1b2 e9f9 b2b1 f9e9 ",
            draw, "the threat is not new"},
           {"a line that is uncovered", "4k4/9/4n4/9/9/9/9/4N4/4R4/3K5 b", "e9f9 e2g3 f9e9 g3e2 ",
            draw, "the chariot on e1 chases"},
           {"a chariot that is shielded", "5k3/5c3/9/5N3/9/9/4r4/9/9/3KN4 w",
            "f6d5 f9e9 d5f6 e9f9 ", draw, "only shields the chariot"}}) {
    const Referee referee = after(c.fen, repeated(c.cycle, 3));
    ASSERT_EQ(verdict(referee), c.verdict) << c.what;
    std::string said = referee.ruling().value().why;
    for (const std::string& line : referee.explain_repetition()) said += '\n' + line;
    EXPECT_PRED2(has, said, c.words) << c.what;
  }
}

TEST(Referee, JudgesOnlyTheLatestRepetitionsWhenPlayGoesOn) {
  const std::string idle_cycle = "b1a1 e9f9 a1b1 f9e9 ";
  EXPECT_EQ(verdict(after(kChase, idle_cycle + repeated(kChaseCycle, 2))), "repetition 1/2-1/2");
  EXPECT_EQ(verdict(after(kChase, idle_cycle + repeated(kChaseCycle, 3))), "perpetual-chase 0-1");
}

TEST(Referee, UndoRemovesTheRulingAndDoesNotAffectACopy) {
  Referee referee = after(kChase, repeated(kChaseCycle, 3));
  const Referee copy = referee;
  EXPECT_EQ(referee.undo(), move_of("b7c7"));
  EXPECT_EQ(verdict(referee), "none");
  EXPECT_EQ(verdict(copy), "perpetual-chase 0-1");
  EXPECT_EQ(copy.moves().size(), 12);
  EXPECT_FALSE(referee.play(move_of("b7c7")));
  EXPECT_EQ(referee.ruling().value().why, copy.ruling().value().why);
  while (referee.undo()) {
  }
  EXPECT_EQ(referee.position(), position_of(kChase));
}

TEST(Referee, RulesAfterUndoingAsIfTheMovesWereNeverMade) {
  const RefereeSettings settings{.repetitions = 2, .move_limit = 12};
  const Position start = position_of("4k4/9/2c3n2/9/9/9/9/4C4/1R7/3K5 b");
  std::mt19937 random(11);
  Referee referee(start, settings);
  std::set<std::string> seen;
  for (int step = 0; step < 1000; ++step) {
    const std::vector<Move>& moves = referee.moves();
    const std::vector<Move> legal = referee.position().legal_moves();
    if (legal.empty() || random() % 100 < moves.size() * 2) {
      referee.undo();
    } else {
      // Often move a piece back to where it came from, so that positions repeat.
      const Move back = moves.size() < 2 ? Move() : Move{moves.end()[-2].to, moves.end()[-2].from};
      const bool returns = random() % 2 == 0 && referee.position().is_legal(back);
      ASSERT_FALSE(referee.play(returns ? back : legal[random() % legal.size()]));
    }
    if (step % 7 == 0) referee = Referee(referee);
    Referee fresh(start, settings);
    for (const Move move : referee.moves()) ASSERT_FALSE(fresh.play(move));
    ASSERT_EQ(verdict(referee), verdict(fresh)) << step;
    ASSERT_EQ(referee.explain_repetition(), fresh.explain_repetition()) << step;
    seen.insert(verdict(referee));
  }
  EXPECT_GE(seen.size(), 3);
}

TEST(MoveLimit, DrawsAtTheLimitAndOnlyACaptureResetsIt) {
  const std::string fen = "4k4/9/9/p8/P8/9/9/9/8R/3K5 w - - ";
  EXPECT_EQ(verdict(after(fen + "98 60", "i1h1")), "none");
  EXPECT_EQ(verdict(after(fen + "99 60", "a5b5")), "move-limit 1/2-1/2");
  EXPECT_EQ(verdict(after(fen + "99 60", "a5a6")), "none");
  EXPECT_EQ(verdict(after(fen + "99 60", "a5b5", {.move_limit = 0})), "none");
  EXPECT_EQ(verdict(after(fen + "118 60", "a5b5", {.move_limit = 120})), "none");
  EXPECT_EQ(verdict(after(fen + "119 60", "a5b5", {.move_limit = 120})), "move-limit 1/2-1/2");
}

TEST(MoveLimit, CountsOnlyTenChecksOfASide) {
  const auto limited = [](const std::string& moves, int limit) {
    return verdict(after(kCheck, moves, {.repetitions = 99, .move_limit = limit}));
  };
  const std::string ten_checks = repeated(kCheckCycle, 5);
  EXPECT_EQ(limited(ten_checks, 20), "move-limit 1/2-1/2");
  EXPECT_EQ(limited(ten_checks, 21), "none");
  EXPECT_EQ(limited(ten_checks + "a8a9 e9e8 a9b9", 21), "move-limit 1/2-1/2");
  EXPECT_EQ(limited(ten_checks + "a8a9 e9e8 a9b9", 22), "none");
}

TEST(Rulings, ARepetitionThatGoesOnForManyMovesIsListedOnce) {
  const Game game = read_one(repeated("h0g2 h9g7 g2h0 g7h9 ", 25'000));
  EXPECT_EQ(game.plies, 100'000);
  ASSERT_EQ(game.rulings.size(), 1);
  EXPECT_EQ(game.rulings[0].ply, 12);
  EXPECT_EQ(game.ending.value().ply, 100'000);
  EXPECT_EQ(codes_of(game), "");
}

TEST(Rulings, AResultIsComparedWithTheEnding) {
  const auto codes = [](const std::string& fen, const std::string& rest) {
    return codes_of(read_one("[FEN \"" + fen + "\"]\n" + rest));
  };
  const std::string stalemate = "3k5/9/4P4/9/9/9/9/9/9/5K3 w";
  EXPECT_EQ(codes(stalemate, "e7e8 1-0"), "");
  EXPECT_EQ(codes(stalemate, "e7e8 1/2-1/2"), "result-mismatch");
  EXPECT_EQ(codes(stalemate, "e7e8 *"), "result-missing");
  EXPECT_EQ(codes(kChase, "[Result \"1-0\"] b1c1 0-1"), "result-mismatch");
  EXPECT_EQ(codes(kChase, "[Result \"1-0\"] b1c1 *"), "");
  EXPECT_EQ(codes(kChase, repeated(kChaseCycle, 2) + "1/2-1/2"), "ruling-mismatch");
  EXPECT_EQ(codes(kChase, repeated(kChaseCycle, 3) + "0-1"), "");
  EXPECT_EQ(codes(kChase, repeated(kChaseCycle, 3) + "b1a1 1-0"), "");
}

}  // namespace
}  // namespace xiangqi::testing
