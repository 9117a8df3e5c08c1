#include "notation/quoted_moves.hpp"

#include "notation/pattern.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

TEST(QuotedMoves, AreMirroredAndKeepTheirSpelling) {
  for (const auto& [text, reflected] : std::map<std::string, std::string>{
           {"如改走马八进七，则卒３进１", "如改走马二进三，则卒７进１"},
           {"車二進六炮8平9，前炮退二，後馬進4，帅平四。",
            "車八進六炮2平1，前炮退二，後馬進6，帅平六。"},
           {"12.兵七进一 士4进5 13.炮二\n平六 马 2 进 3",
            "12.兵三进一 士6进5 13.炮八\n平四 马 8 进 7"},
           {"Better 3.R1=2 H8+7, or +R-2.", "Better 3.R9=8 H2+3, or +R-2."},
           {"Nếu P2-6 M8.7 thì B3.1, Pháo 2 bình 5", "Nếu P8-4 M2.3 thì B7.1, Pháo 8 bình 5"},
           {"(1.h2e2 H9-G7)", "(1.b2e2 B9-C7)"}}) {
    EXPECT_EQ(with_mirrored_moves(text, Notation::kChinese), reflected);
    EXPECT_EQ(with_mirrored_moves(reflected, Notation::kChinese), text);
  }
  EXPECT_EQ(with_mirrored_moves("卒3进l，车I平4，兵五乎四", {}), "卒7进l，车9平6，兵五乎六");
  EXPECT_EQ(with_mirrored_moves("C2-1", Notation::kWxf), "C8-1");
  EXPECT_EQ(with_mirrored_moves("C2-1", Notation::kVietnamese), "C8-9");
}

TEST(QuotedMoves, TextThatOnlyResemblesAMoveIsUnchanged) {
  for (const char* const text :
       {"红方将进一步扩大优势，三路马受制，两车一进一退",
        "Won 12-3 at 10.5, opening C25, on A4 or a4 paper",
        "[%eval -1.2] https://example.org/a1b2?c=c3d4", "rnbakabnr/9/1c5c1/p1p1p1p1p w", ""})
    EXPECT_EQ(with_mirrored_moves(text, Notation::kWxf), text);
}

TEST(QuotedMoves, MirroringAMovesTextAgreesWithMirroringThePosition) {
  int moves = 0;
  for (std::size_t i = 0; i < sample_positions().size(); i += 7) {
    const Position& position = sample_positions()[i];
    for (const Move move : position.legal_moves()) {
      for (const Notation notation : {Notation::kChinese, Notation::kWxf, Notation::kIccs,
                                      Notation::kUci1, Notation::kSan, Notation::kVietnamese}) {
        const std::string text = format_move(position, move, notation);
        // Skip the forms that pick a soldier by its number. Without the position it cannot be told
        // which soldier they mean, nor whether text such as 12=3 is a move at all.
        MovePattern pattern;
        ASSERT_NE(scan_move(text, pattern), 0U);
        if (pattern.tandem == Tandem::kInList || (text[0] >= '1' && text[0] <= '9')) continue;
        ASSERT_EQ(with_mirrored_moves(text, notation),
                  format_move(mirrored(position), mirrored(move), notation))
            << text << " in " << format_fen(position.setup());
        ++moves;
      }
    }
  }
  EXPECT_GT(moves, 5'000);
}

}  // namespace
}  // namespace xiangqi::testing
