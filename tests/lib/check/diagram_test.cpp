// Drawing a position whose side to move is impossible, such as a mate with the winner to move.
#include "check/checker.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr std::string_view kMateWithRedToMove = "4k4/9/4N4/4C4/9/9/9/9/9/3K5 w";

/// The checked record of a game that Red wins, which starts from the FEN and has at most one move.
Record checked_diagram(std::string_view fen, bool for_drawing, std::optional<Move> move = {}) {
  Record record;
  set_fen(record, fen);
  record.result = Result::kRedWins;
  if (move) add_move(record, kRoot, *move);
  CheckOptions options;
  options.for_drawing = for_drawing;
  Locator locator;
  Checker(options).check(record, locator);
  return record;
}

TEST(Diagram, AMateIsDrawnWithTheMatedSideToMove) {
  const Record mate = checked_diagram(kMateWithRedToMove, true);
  EXPECT_TRUE(is_sound(mate));
  EXPECT_EQ(codes_of(mate), "impossible-position");
  EXPECT_PRED2(has, mate.diagnostics.at(0).data.text(), "drawn with Black to move");
  EXPECT_EQ(mate.ending.value().reason, Reason::kCheckmate);
}

TEST(Diagram, ATeachingDiagramIsAcceptedAsItStands) {
  // The generals face each other, both are in check, one is missing, and a soldier has gone back.
  for (const char* const fen : {"4k4/9/9/9/9/9/9/9/9/4K4 w", "R3k4/9/9/9/9/9/9/9/9/r2K5 w",
                                "4k4/9/9/9/9/9/9/9/9/R8 w", "4k4/9/9/9/9/9/9/9/P8/3K5 w"}) {
    const Record diagram = checked_diagram(fen, true);
    EXPECT_TRUE(is_sound(diagram) && has_start_to_show(diagram)) << fen;
    EXPECT_PRED2(has, diagram.diagnostics.at(0).data.text(), "drawn as it stands");
    EXPECT_TRUE(format_fen(diagram.start).starts_with(fen));
    EXPECT_FALSE(is_sound(checked_diagram(fen, false))) << fen;
  }
}

TEST(Diagram, AnImpossibleStartOfAGameIsStillRefused) {
  for (const Record& refused : {checked_diagram(kMateWithRedToMove, false),
                                checked_diagram(kMateWithRedToMove, true, move_of("d0d1"))}) {
    EXPECT_FALSE(is_sound(refused));
    EXPECT_EQ(codes_of(refused), "impossible-position");
    EXPECT_EQ(refused.start.side_to_move, Side::kRed);
  }
  EXPECT_EQ(codes_of(checked_diagram("4k4/9/9/9/9/9/9/9/R8/3K5 w", true)), "");
}

}  // namespace
}  // namespace xiangqi::testing
