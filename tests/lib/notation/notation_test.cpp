#include "notation/style.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// Parses the text, and returns the move in UCI or else a word for why it was refused.
std::string read(std::string_view fen, std::string_view text, Notation notation) {
  const auto parsed = parse_move(position_of(fen), text, notation);
  if (const Move* const move = std::get_if<Move>(&parsed)) return name(*move);
  const auto& fault = std::get<MoveFault>(parsed);
  if (fault.refusal) return std::string(name(fault.refusal->rule));
  return fault.cause == MoveFault::Cause::kAmbiguous ? "ambiguous" : "unreadable";
}

TEST(Fen, SurvivesARoundTrip) {
  for (const Position& position : sample_positions()) {
    ASSERT_TRUE(std::get<xiangqi::Setup>(parse_fen(format_fen(position))) == position.setup())
        << format_fen(position);
  }
}

TEST(Fen, ReadsEveryFormAndWritesTheStandardOne) {
  const std::string board = "2bk5/9/9/9/9/9/9/9/9/1N2K4";
  EXPECT_EQ(format_fen(position_of("2ek5/9/9/9/9/9/9/9/9/1H2K4 r")), board + " w - - 0 1");
  EXPECT_EQ(format_fen(position_of(board)), board + " w - - 0 1");
  EXPECT_EQ(format_fen(position_of("  " + board + "   b  7  30 ")), board + " b - - 7 30");
}

TEST(Fen, TheMessageForABadFenNamesTheFaultyPart) {
  for (const auto& [fen, words] : std::vector<std::pair<const char*, const char*>>{
           {"3k5/9/9/9/9/9/9/9/4K4", "9 ranks"},
           {"3k5/9/9/9/9/9/9/9/9/4K5", "rank 0 (Red's half)"},
           {"3k5/9/9/9/9/9/9/9/9/Q3K4", "\"Q\" on a0 is no Red piece"},
           {"3k5/9/9/9/9/9/9/9/9/4K4 x", "side to move"},
           {"3k5/9/9/9/9/9/9/9/9/4K4 w - - x 1", "counter"}}) {
    EXPECT_PRED2(has, std::get<FenFault>(parse_fen(fen)).message, words);
  }
}

TEST(Notation, EveryLegalMoveSurvivesARoundTripInEveryNotation) {
  for (const Position& position : sample_positions()) {
    for (const Move move : position.legal_moves()) {
      for (const Notation notation : kNotations) {
        const std::string text = format_move(position, move, notation);
        const auto parsed = parse_move(position, text, notation);
        ASSERT_TRUE(parsed.index() == 0 && std::get<Move>(parsed) == move)
            << format_fen(position) << ' ' << text;
      }
    }
  }
}

TEST(Notation, WritesEachNotation) {
  const auto all = [](std::string_view fen, std::string_view move) {
    std::string text;
    for (const Notation notation : kNotations)
      text += format_move(position_of(fen), move_of(move), notation) + ' ';
    return text;
  };
  EXPECT_EQ(all("startpos", "b0c2"), "马八进七 馬八進七 H8+7 B0-C2 b0c2 b1c3 Hc3 M8.7 ");
  EXPECT_EQ(all("3k5/r8/9/r8/9/9/9/9/9/4K4 b", "a8e8"),
            "后车平５ 後車平５ R-=5 A8-E8 a8e8 a9e9 Re9+ Xs-5 ");
  EXPECT_EQ(all("3k5/9/P7P/P7P/9/9/9/9/9/4K4 w", "a6b6"),
            "四兵平八 四兵平八 29=8 A6-B6 a6b6 a7b7 Pb7 Bs9-8 ");
}

TEST(Notation, FallsBackToCoordinatesWhereNoMarkTellsPiecesApart) {
  EXPECT_EQ(
      format_move(position_of("3k5/9/R8/R8/R8/9/9/9/9/4K4 w"), move_of("a6b6"), Notation::kWxf),
      "A6-B6");
  EXPECT_EQ(read("3k5/9/R8/R8/R8/9/9/9/9/4K4 w", "A6-B6", Notation::kWxf), "a6b6");
}

TEST(Notation, AMoveThatFitsTwoPiecesIsAmbiguousUnlessOnlyOneCanMakeIt) {
  const char* const fen = "3k5/9/9/R8/9/9/R8/9/9/4K4 w";
  EXPECT_EQ(read(fen, "车九平八", Notation::kChinese), "ambiguous");
  EXPECT_EQ(read(fen, "车九退四", Notation::kChinese), "path-blocked");
  EXPECT_EQ(read(fen, "车九进三", Notation::kChinese), "a6a9");
  EXPECT_EQ(read(fen, "Ra5", Notation::kSan), "ambiguous");
}

TEST(Notation, ReadsUnofficialSpellings) {
  for (const char* const text : {"C8.5", "c8=5", "C85", "Ｃ８＝５", "C8=5!?"})
    EXPECT_EQ(read("startpos", text, Notation::kWxf), "b2e2") << text;
  for (const char* const text : {"砲8平5", "包捌平伍"})
    EXPECT_EQ(read("startpos", text, Notation::kChinese), "b2e2") << text;
  for (const char* const text : {"P8–5", "PHÁO 8 BÌNH 5", "Pha\u0301o 8 bi\u0300nh 5"}) {
    EXPECT_EQ(read("startpos", text, Notation::kVietnamese), "b2e2") << text;
  }
  EXPECT_EQ(read("startpos", "C8=5x", Notation::kWxf), "unreadable");
  EXPECT_EQ(read("startpos", "b2e2", Notation::kChinese), "unreadable");
  EXPECT_EQ(read("startpos", "R1-1", Notation::kWxf), "off-board");
  EXPECT_EQ(read("startpos", "R2+1", Notation::kWxf), "no-such-piece");
}

}  // namespace
}  // namespace xiangqi::testing
