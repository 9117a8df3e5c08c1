// Moves of the general that leave out its file, such as 帅进一. Each side has only one general, so
// such a move is unambiguous.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

TEST(LoneGeneral, AMoveWithoutAFileIsReadInEveryRelativeNotation) {
  for (const char* const moves :
       {"1. Tg.1 Tg.1 2. Tg-6 Tg/1", "Tướng tấn 1 Tướng tiến 1\nTướng bình 6 tướng thoái 1",
        "1. K+1 k+1 2. K=6 K-1", "K+1 K+1 K.6 K-1", "1. 帅进一 将进１ 2. 帅平六 将退１",
        "帥進一將進1帥平六將5退1", "1.帅进一将进12.帅平六将退1。"}) {
    const Game game = read_one(moves);
    EXPECT_EQ(moves_of(game), "e0e1 e9e8 e1d1 e8e9") << moves;
    EXPECT_EQ(codes_of(game), "") << moves;
  }
}

TEST(LoneGeneral, AnIllegalMoveWithoutAFileIsRefusedWithItsRule) {
  for (const auto& [moves, rule] :
       std::vector<std::pair<const char*, Rule>>{{"P2-5 Tg-4", Rule::kOwnPiece},
                                                 {"C2=5 K-1", Rule::kOffBoard},
                                                 {"炮二平五 将进２", Rule::kWrongShape}})
    EXPECT_EQ(read_one(moves).diagnostics.at(0).rule, rule) << moves;
}

TEST(LoneGeneral, OtherPiecesStillNeedAFileAndSimilarProseStaysAComment) {
  const auto is_unreadable = [](const char* text, Notation notation) {
    const auto parsed = parse_move(Position(), text, notation);
    const auto* const fault = std::get_if<MoveFault>(&parsed);
    return fault != nullptr && fault->cause == MoveFault::Cause::kUnreadable;
  };
  EXPECT_TRUE(is_unreadable("R+1", Notation::kWxf));
  EXPECT_TRUE(is_unreadable("T.1", Notation::kVietnamese));
  EXPECT_TRUE(is_unreadable("Xe tấn 1", Notation::kVietnamese));
  EXPECT_TRUE(is_unreadable("车进一", Notation::kChinese));
  for (const std::string prose : {"将进一步扩大优势", "将进10强"})
    EXPECT_EQ(tree_text(read_one("炮二平五 (" + prose + ") 马８进７")),
              "h2e2 {" + prose + "} h9g7");
}

}  // namespace
}  // namespace xiangqi::testing
