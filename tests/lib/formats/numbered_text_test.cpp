// The formats that hold little more than moves, and how they report what they leave out.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// A game with tags, a glyph, a comment, a variation and a result.
constexpr std::string_view kFullGame =
    "[Red \"胡荣华\"]\n[ECCO \"B05\"]\n[Result \"1-0\"]\n1. C2=5 $1 {Best} H8+7 (1... C8=5) 2. "
    "H2+3 1-0";

TEST(NumberedText, HasAHeadingInTheLanguageOfItsNotation) {
  const Game game = read_one(kFullGame);
  const WrittenGame written = write_game(game, "text", Notation::kChinese);
  EXPECT_EQ(written.bytes, "红方: 胡荣华\n1. 炮二平五 马８进７\n2. 马二进三\n1-0\n\n");
  EXPECT_EQ(written.lost,
            (Strings{"the tag ECCO", "comments", "glyphs such as ! and ?", "variations"}));
  EXPECT_EQ(write_game(game, "text", Notation::kVietnamese).bytes,
            "Đỏ: 胡荣华\n1. P2-5 M8.7\n2. M2.3\n1-0\n\n");
}

TEST(NumberedText, ReadsBackWithBlackToMoveAndWithoutMoves) {
  const std::string games =
      "[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 b - - 0 12\"]\n12... d9d8 13. a1a2 *\n\n[Event \"e\"]\n*\n\n"
      "[Event \"f\"]\n1. h2e2 *";
  std::string text;
  for (const Game& game : read_games(games)) text += write_game(game, "text", Notation::kWxf).bytes;
  EXPECT_TRUE(has(text, "\n12... K4+1\n13. R9+1\n*\n"));
  EXPECT_EQ(read_all(text), read_all(games));
}

TEST(NumberedText, AGameAfterAHandicapGameIsNoVariationOfIt) {
  const std::string handicap =
      "FEN: rn1akabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\n1. C2=5 H2+3\n";
  EXPECT_EQ(read_games(handicap + "\nEvent: b\n1. C2=5 H8+7\n").size(), 2U);
  EXPECT_EQ(read_games(handicap + "*\n\n1. C2=5 H8+7\n").size(), 2U);
}

TEST(AllLosses, AreListedOnlyOnRequest) {
  const Game game = read_one(kFullGame);
  const auto lost = [&](const char* format) {
    EXPECT_EQ(convert_game(game, {.format = format}).lost, Strings()) << format;
    std::string all;
    for (const std::string& what : convert_game(game, {.format = format, .all_losses = true}).lost)
      all += what + ";";
    return all;
  };
  const std::string notes = "the tag ECCO;comments;glyphs such as ! and ?;variations;";
  EXPECT_EQ(lost("moves"), "the tag Red;" + notes + "the result;");
  EXPECT_EQ(lost("uci"), "the tag Red;" + notes + "the result;");
  EXPECT_EQ(lost("fen"), "the moves;the tag Red;" + notes + "the result;");
  EXPECT_EQ(lost("positions"), "the tag Red;" + notes);
  EXPECT_EQ(lost("csv"), "the moves;comments;glyphs such as ! and ?;variations;");
}

}  // namespace
}  // namespace xiangqi::testing
