#include <algorithm>

#include "rules/geometry.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

TEST(Rules, PerftOfTheOpeningPositionIsRight) {
  EXPECT_EQ(perft(Position(), 0), 1);
  EXPECT_EQ(perft(Position(), 1), 44);
  EXPECT_EQ(perft(Position(), 3), 79'666);
}

// The expected counts come from Fairy-Stockfish.
TEST(Rules, DeepPerftIsRightInTheOpeningMiddlegameAndEnding) {
  EXPECT_EQ(perft(Position(), 4), 3'290'240);
  EXPECT_EQ(
      perft(position_of("r1bakab1r/9/1cn3nc1/p1p1p1p1p/9/2P6/P3P1P1P/1CN1C4/9/R1BAKABNR b"), 4),
      1'843'724);
  EXPECT_EQ(perft(position_of("2bak4/4a1N2/4b4/C3p3r/2p6/4c1P2/4P4/3nB4/4A4/3K1AR2 b"), 5),
            840'303);
  EXPECT_EQ(perft(position_of("3k5/9/1N2c4/4P4/4n4/9/4C4/4B4/3p5/4K4 b"), 5), 3'502'533);
}

TEST(Rules, NamesTheFirstRuleThatAMoveBreaksAndThePiece) {
  struct Case {
    const char* fen;
    const char* move;
    const char* rule;
    const char* words;
  };
  for (const Case& c : std::vector<Case>{
           {"3k5/4P4/9/9/9/9/9/9/9/5K3 b", "d9d8", "game-over", "Black is stalemated"},
           {"startpos", "e4e5", "no-such-piece", "no piece on e4"},
           {"startpos", "a9a8", "no-such-piece", "holds Black's chariot"},
           {"startpos", "a0b1", "wrong-shape", "the chariot on a0"},
           {"startpos", "a3a2", "wrong-shape", "soldier"},
           {"4k4/9/9/9/9/9/9/9/9/3K5 w", "d0c0", "palace", "the general on d0"},
           {"4k4/9/9/9/9/2B6/9/9/9/3K5 w", "c4e6", "river", "may not cross"},
           {"startpos", "a3b3", "river", "sideways"},
           {"startpos", "a0a3", "own-piece", "own soldier"},
           {"startpos", "h0f1", "horse-leg", "the elephant on g0"},
           {"4k4/9/9/9/9/9/9/9/1p7/2BK5 w", "c0a2", "elephant-eye", "Black's soldier on b1"},
           {"startpos", "h2h7", "cannon-screen", "has none"},
           {"3k5/r8/p8/p8/9/9/9/C8/9/4K4 w", "a2a8", "cannon-screen", "has 2"},
           {"startpos", "h2h8", "path-blocked", "Black's cannon on h7"},
           {"3k5/4r4/9/9/9/9/9/4N4/9/4K4 w", "e2c3", "general-in-check", "Black's chariot on e8"},
           {"4k4/9/9/9/9/9/9/4N4/9/4K4 w", "e2c3", "generals-face", "facing"}}) {
    const Position position = position_of(c.fen);
    const Refusal refusal = position.refusal(move_of(c.move)).value();
    EXPECT_EQ(name(refusal.rule), c.rule) << c.move;
    EXPECT_PRED2(has, describe(position, refusal), c.words);
  }
}

TEST(Rules, AMoveIsRefusedExactlyWhenItIsNotAmongTheLegalMoves) {
  for (std::size_t i = 0; i < sample_positions().size(); i += 9) {
    const Position& position = sample_positions()[i];
    const std::vector<Move> legal = position.legal_moves();
    for (const Point from : kPoints) {
      for (std::size_t to = 0; position[from] && to < kPoints.size(); ++to) {
        const Move move{from, kPoints[to]};
        const bool listed = std::find(legal.begin(), legal.end(), move) != legal.end();
        ASSERT_NE(position.refusal(move).has_value(), listed)
            << format_fen(position) << ' ' << name(move);
      }
    }
    EXPECT_EQ(perft(position, 1), legal.size());
  }
}

TEST(Rules, UndoRestoresEverything) {
  for (Position position : sample_positions()) {
    const Position before = position;
    for (const Move move : before.legal_moves()) {
      const Played played = position.try_play(move).value();
      ASSERT_NE(position.key(), before.key());
      position.undo(played);
      ASSERT_TRUE(position.setup() == before.setup() && position.key() == before.key())
          << format_fen(before);
    }
    EXPECT_EQ(position.key(), position_of(format_fen(position)).key());
  }
}

TEST(Setup, ARefusalNamesTheColourAndThePoint) {
  for (const auto& [fen, unreachable, words] :
       std::vector<std::tuple<const char*, bool, const char*>>{
           {"9/9/9/9/9/9/9/9/9/4K4 w", false, "Black has no general"},
           {"4k4/9/9/9/9/9/9/9/9/K8 w", false, "Red's general on a0 is outside its palace"},
           {"4k4/9/9/9/9/9/9/9/9/4K4 w", false, "Red's general on e0 and Black's on e9 face"},
           {"R3k4/9/9/9/9/9/9/9/9/3K5 w", false,
            "Black's general on e9 is in check from Red's chariot on a9"},
           {"4k4/9/9/9/9/9/9/9/CCC6/3K5 w", true, "Red has 3 cannons, on a1, b1 and c1"},
           {"4k4/3a5/9/9/9/9/9/9/9/3K5 w", true, "Black's advisor on d8"},
           {"4k4/9/9/9/9/P8/P8/9/9/3K5 w", true, "Red's soldiers on a3 and a4"}}) {
    const SetupFault fault =
        std::get<SetupFault>(Position::from(std::get<xiangqi::Setup>(parse_fen(fen))));
    EXPECT_EQ(fault.only_unreachable, unreachable) << fen;
    EXPECT_PRED2(has, fault.message, words);
  }
}

}  // namespace
}  // namespace xiangqi::testing
