#include <limits>
#include <stdexcept>

#include "rules/geometry.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The points as text, such as "a0 h2".
std::string names_of(const std::vector<Point>& points) {
  std::string text;
  for (const Point point : points) text += (text.empty() ? "" : " ") + format_point(point);
  return text;
}

TEST(Point, IsFormattedAndParsedAsAFileLetterAndARank) {
  EXPECT_EQ(format_point(Point::at(7, 2)), "h2");
  EXPECT_EQ(parse_point("H2"), Point(7, 2));
  for (const Point point : kPoints) EXPECT_EQ(parse_point(format_point(point)), point);
  for (const char* const text : {"", "h", "j0", "a10", "2h", "h2 ", "`0", "a:", "\xFF\xFF"})
    EXPECT_FALSE(parse_point(text)) << text;
}

TEST(Point, OffTheBoardIsAnError) {
  for (const auto& [file, rank] : {std::pair(9, 0), {0, 10}, {-1, 0}, {0, -1}, {16, 0}, {0, 16}})
    EXPECT_THROW(static_cast<void>(Point::at(file, rank)), std::out_of_range);
  Position position;
  for (const Point off : {Point(9, 0), Point(0, 10), Point(15, 15)}) {
    EXPECT_THROW(static_cast<void>(format_point(off)), std::out_of_range);
    EXPECT_THROW(static_cast<void>(position.at(off)), std::out_of_range);
    EXPECT_THROW(static_cast<void>(position.attackers(Side::kRed, off)), std::out_of_range);
    EXPECT_EQ(position.refusal({{0, 0}, off}).value().rule, Rule::kOffBoard);
    EXPECT_EQ(position.refusal({off, {0, 1}}).value().rule, Rule::kNoSuchPiece);
    EXPECT_FALSE(position.try_play({off, off}));
    EXPECT_THROW(static_cast<void>(format_move(position, {{0, 0}, off}, Notation::kWxf)),
                 std::invalid_argument);
  }
}

TEST(Position, RefusesAKindThatDoesNotExist) {
  xiangqi::Setup setup = xiangqi::Setup::opening();
  setup[{4, 4}] = {Side::kBlack, Kind{}};
  EXPECT_THROW(static_cast<void>(Position::from(setup)), std::invalid_argument);
}

TEST(Position, ThrowsForPointsCountersAndEnumeratorsOutOfRange) {
  xiangqi::Setup setup = xiangqi::Setup::opening();
  EXPECT_THROW(setup.at({9, 0}) = Piece(), std::out_of_range);
  setup.move_number = std::numeric_limits<int>::max();
  EXPECT_THROW(static_cast<void>(Position::from(setup)), std::invalid_argument);
  setup.at({4, 4}) = {Side{5}, Kind::kHorse};
  EXPECT_THROW(static_cast<void>(format_fen(setup)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(Position().attackers(Side{2}, {0, 0})), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(parse_move(Position(), "h2e2", Notation{99})),
               std::invalid_argument);
  EXPECT_THROW(static_cast<void>(name(Code{99})), std::out_of_range);
}

TEST(Position, ListsPiecesAndAttackers) {
  const Position opening;
  EXPECT_EQ(opening.pieces(Side::kBlack).size(), 16);
  EXPECT_EQ(names_of(opening.pieces({Side::kRed, Kind::kCannon})), "b2 h2");
  EXPECT_EQ(names_of(opening.attackers(Side::kRed, {7, 9})), "h2");
  // A cannon can go to h4, but captures only behind its screen.
  EXPECT_EQ(names_of(opening.attackers(Side::kRed, {7, 4})), "");
  EXPECT_EQ(names_of(opening.attackers(Side::kRed, {7, 8})), "h2");
  // A piece of the same side counts as defended.
  EXPECT_EQ(names_of(opening.attackers(Side::kRed, {7, 0})), "i0");
  EXPECT_EQ(names_of(opening.checkers()), "");
  EXPECT_EQ(names_of(position_of("4k4/9/3N5/9/4R4/9/9/9/9/3K5 b").checkers()), "d7 e5");
}

TEST(Position, EqualityIncludesTheSideToMoveAndTheCounters) {
  EXPECT_EQ(position_of("4k4/9/9/9/9/9/9/9/9/3K5 w"), position_of("4k4/9/9/9/9/9/9/9/9/3K5 w"));
  EXPECT_NE(position_of("4k4/9/9/9/9/9/9/9/9/3K5 w"), position_of("4k4/9/9/9/9/9/9/9/9/3K5 b"));
  EXPECT_NE(position_of("4k4/9/9/9/9/9/9/9/9/3K5 w - - 1 1"),
            position_of("4k4/9/9/9/9/9/9/9/9/3K5 w"));
}

TEST(Position, ItsMirrorHasTheMirroredMoves) {
  EXPECT_EQ(mirrored(move_of("h2e2")), move_of("b2e2"));
  for (const Position& position : sample_positions()) {
    const Position mirror = mirrored(position);
    ASSERT_EQ(mirrored(mirror), position);
    ASSERT_EQ(mirror.legal_moves().size(), position.legal_moves().size());
    for (const Move move : position.legal_moves())
      ASSERT_TRUE(mirror.is_legal(mirrored(move))) << format_fen(position);
  }
}

TEST(ParseMove, DetectsWhichNotationAMoveIsIn) {
  for (const char* const text : {"炮二平五", "砲二平五!", "C2=5", "h2e2", "H2-E2", "Che3", "P2-5"})
    EXPECT_EQ(std::get<Move>(parse_any_move(Position(), text)), move_of("h2e2")) << text;
  const auto cause = [](const char* text) {
    return std::get<MoveFault>(parse_any_move(Position(), text)).cause;
  };
  EXPECT_EQ(cause("hello"), MoveFault::Cause::kUnreadable);
  EXPECT_EQ(cause("马二进四"), MoveFault::Cause::kIllegal);
  EXPECT_EQ(cause("h3e3"), MoveFault::Cause::kIllegal);
}

}  // namespace
}  // namespace xiangqi::testing
