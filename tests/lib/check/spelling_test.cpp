// The notation and the ranks in which diagnostics name moves and points.
#include "check/checker.hpp"
#include "notation/pattern.hpp"
#include "notation/style.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The English text of the first diagnostic of the game in `record`.
std::string first_message(const std::string& record) {
  return read_one(record).diagnostics.at(0).data.text();
}

/// Checks a record whose moves are stored as points, as in a binary format, and returns its first
/// diagnostic. `variation` is added as an alternative to the last move.
Diagnostic stored_fault(std::optional<Notation> shown, const char* moves,
                        const char* variation = "") {
  Record record;
  NodeId last = kRoot;
  for (const std::string& move : split(moves, ' ')) last = add_move(record, last, move_of(move));
  last = record.written[last].parent;
  for (const std::string& move : split(variation, ' '))
    last = add_move(record, last, move_of(move));
  CheckOptions options;
  options.shown_notation = shown;
  Locator locator;
  Checker(options).check(record, locator);
  return record.diagnostics.at(0);
}

TEST(OwnRanks, MessagesNumberTheRanksFromZeroOrOneAsTheRecordDoes) {
  EXPECT_PRED2(has, first_message("h2e2 h9f8"),
               "the horse on h9 has its leg blocked by the elephant on g9");
  for (const char* const moves : {"h3e3 h10f9", "Che3 Hf9"})
    EXPECT_PRED2(has, first_message(moves),
                 "the horse on h10 has its leg blocked by the elephant on g10");
  EXPECT_PRED2(has, first_message("[Notation \"xboard\"] Che2 Hf8"), "the horse on h9");
  EXPECT_PRED2(has, first_message("Ce3 Hg8 Cbd3"), "the cannon on h3 (h3e3); only h3e3 fits");
  EXPECT_PRED2(has, first_message("h3e3 h10g8 (h10f9)"),
               "are h10g8 and h10i8, in the variation after h3e3");
  EXPECT_PRED2(has, first_message("[FEN \"3k5/9/4P4/9/9/9/9/9/9/5K3 w\"] Pe9 0-1"),
               "general on d10");
  EXPECT_PRED2(has, first_message("[FEN \"4k4/9/9/9/9/9/9/9/9/4K4 w\"] Kd1"),
               "on e1 and Black's on e10");
  EXPECT_PRED2(has, std::get<MoveFault>(parse_move(Position(), "h1f2", Notation::kUci1)).message,
               "the horse on h1");
}

TEST(VariationPath, AFaultInAVariationNamesOnlyTheLastMovesThatLeadToIt) {
  const std::string shuffle = repeated("h0g2 h9g7 g2h0 g7h9 ", 50);
  EXPECT_TRUE(first_message(shuffle + "h2h9 (a0a1 (b0c2 a9a8) a9a7) (h2e2 h7e7 e2e6 a0a1) i9h9")
                  .ends_with(", in the variation after ... h9g7 g2h0 g7h9 h2e2 h7e7 e2e6"));
  EXPECT_TRUE(first_message("h2e2 (a0a5)").ends_with(", in the variation at the start"));
}

TEST(Attempts, AnIllegalMoveIsWrittenInTheNotationOrElseAsCoordinates) {
  const auto in = [](Notation notation, const char* move) {
    return format_attempt(Position(), move_of(move), notation);
  };
  EXPECT_EQ(in(Notation::kChinese, "h0f1"), "马二进四");
  EXPECT_EQ(in(Notation::kChinese, "h9g7"), "马８进７");
  EXPECT_EQ(in(Notation::kWxf, "a0b1"), "a0b1");
  EXPECT_EQ(in(Notation::kWxf, "e5e6"), "e5e6");
  EXPECT_EQ(in(Notation::kSan, "a0a9"), "Ra1a10");
  EXPECT_EQ(in(Notation::kIccs, "e5e6"), "E5-E6");
}

TEST(Attempts, AnyTwoPointsAreWrittenAsTextThatScansAsAMove) {
  std::mt19937 random(3);
  const auto any_point = [&] {
    return Point(static_cast<int>(random() % 9), static_cast<int>(random() % 10));
  };
  for (const Position& position : sample_positions()) {
    for (const Notation notation : kNotations) {
      const Move move{any_point(), any_point()};
      const std::string text = format_attempt(position, move, notation);
      MovePattern pattern;
      ASSERT_EQ(scan_move(text, pattern), text.size()) << text;
    }
  }
}

TEST(StoredMoves, AreShownInTheNotationAskedFor) {
  const auto shown = [](std::optional<Notation> notation) {
    const Diagnostic fault = stored_fault(notation, "h2h9 i9h9 a0a1", "b2e2 h7e7 b0d1");
    return fault.move + ": " + fault.data.text();
  };
  EXPECT_PRED2(has, shown({}), "b0d1: the horse on b0 has its leg blocked by the elephant on c0");
  EXPECT_PRED2(has, shown({}), "in the variation after h2h9 i9h9 b2e2 h7e7");
  EXPECT_PRED2(has, shown(Notation::kChinese), "马八进六: the horse on b0 has");
  EXPECT_PRED2(has, shown(Notation::kWxf), "in the variation after C2+7 R9=8 C8=5 C8=5");
  EXPECT_PRED2(has, shown(Notation::kUci1),
               "b1d2: the horse on b1 has its leg blocked by the elephant on c1");
}

TEST(StoredMoves, SuggestionsAndAdviceUseTheNotationAskedFor) {
  const Diagnostic slip = stored_fault(Notation::kSan, "h2e2 h9g7 h0g1 i9h9 g2e1");
  EXPECT_EQ(slip.move, "Hh1g2");
  EXPECT_EQ(slip.suggestions.at(0).text, "Hg3");
  EXPECT_EQ(slip.suggestions.at(0).move, move_of("h0g2"));
  EXPECT_PRED2(has, stored_fault(Notation::kWxf, "h2e2 h2e2 h9g7 h0g2").data.text(),
               "move 1 (Red), C2=5, was written twice");
  EXPECT_PRED2(has, stored_fault(Notation::kWxf, "h0f1").data.text(),
               "the legal moves are H2+3 and H2+1");
}

}  // namespace
}  // namespace xiangqi::testing
