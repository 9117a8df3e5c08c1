// Text that was copied from a terminal with its colours.
#include "formats/decode/decoded_text.hpp"
#include "support/support.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

/// A game in PGN without any terminal colour codes.
constexpr std::string_view kUncoloured =
    "[Event \"開局\"]\n[Red \"成功\"]\n\n{開} 1. 炮二平五 馬８進７ 2. 馬二進三 車９平８ 1-0\n";

TEST(ColourCodes, AreDroppedWhereverTheyStandInAnyEncoding) {
  const Strings codes{"\x1B[32m", "\x1B[01;31m\x1B[K", "\x1B[m", "\x1B[38:5:2m", "\x1B(B\x1B[0m"};
  const Game expected = read_one(kUncoloured);
  for (const std::string encoding : {"utf-8", "big5", "gbk", "utf-16le"}) {
    for (std::size_t at = 0; at < kUncoloured.size(); at += character_at(kUncoloured, at).size) {
      const std::string text = std::string(kUncoloured).insert(at, codes[at % codes.size()]);
      const std::string mark = encoding == "utf-16le" ? "\uFEFF" : "";
      const Game game =
          read_one(encoded(mark + replaced(text, "1-0", "\x1B[1m1-0") + "\x1B[0m", encoding));
      EXPECT_EQ(tree_text(game) + codes_of(game), tree_text(expected)) << encoding << at;
      EXPECT_EQ(std::string(tag(game, "Event")).append(tag(game, "Red")), "開局成功")
          << encoding << at;
    }
  }
}

TEST(ColourCodes, AroundEachLineDoNotDisturbEncodingDetection) {
  const std::string lines =
      "\x1B[36m[Event \"x\"]\x1B[0m\n\x1B[36m[Red \"蔡\"]\x1B[0m\n\x1B[36m[Black \"y\"]\x1B[0m\n";
  const Game game = read_one(encoded(lines + "1. 炮二平五 马８进７ *\n", "gbk"));
  EXPECT_EQ(std::string(tag(game, "Red")) + codes_of(game), "蔡");
}

TEST(ColourCodes, StayInAGameThatHasThemOnlyInItsCommentsAndValues) {
  // The comment holds what looks like the next game, and the value an escaped quote.
  const std::string stored = "[Red \"a\\\"\x1B[32m\"]\n1. h2e2 {x [Event \"y\"] \x1B[0m} *\n";
  const std::string pasted = "\x1B[1m[Red \"\x1B[32mb\"]\n1. h2e2 *\n";
  const std::vector<Game> games = read_games(stored + pasted + stored);
  ASSERT_EQ(games.size(), 3);
  for (const Game& game : {games[0], games[2]}) {
    EXPECT_EQ(tag(game, "Red"), "a\"\x1B[32m");
    EXPECT_EQ(tree_text(game) + codes_of(game), "h2e2 {x [Event \"y\"] \x1B[0m}");
  }
  EXPECT_EQ(std::string(tag(games[1], "Red")) + codes_of(games[1]), "b");
}

TEST(ColourCodes, DoNotShiftReportedByteOffsets) {
  const std::string bytes = "\x1B[1m\x1B[Kab\x1B[0m" + encoded("炮二平五", "gbk") + "\x1B[m\xFF c";
  DecodedText decoded;
  decoded.decode(bytes, {});
  ASSERT_EQ(decoded.text(), "ab炮二平五\uFFFD c");
  // A colour code counts as part of the text that follows it.
  for (const auto& [text, byte] :
       {std::pair{0U, 0U}, {1, 8}, {2, 9}, {5, 15}, {14, 21}, {18, 26}, {19, 27}})
    EXPECT_EQ(decoded.byte_offset(text), byte) << text;
  EXPECT_EQ(decoded.first_bad(0, 19), 14);
}

TEST(ColourCodes, FromJqAreDroppedInsideJsonBraces) {
  DecodedText decoded;
  decoded.decode("\x1B[1;39m{\x1B[0m\x1B[34;1m\"a\"\x1B[0m:\x1B[0;32m\"}\"\x1B[32m\"b\"}\n", {});
  EXPECT_EQ(decoded.text(), "{\"a\":\"}\"\"b\"}\n");
}

TEST(ColourCodes, DoNotDisturbTheSplittingOfALargeFile) {
  const std::string game = "\x1B[36m[Red \"\x1B[1ma\x1B[m\"]\x1B[0m\n1. h2\x1B[Ke2 h9g7 *\x1B[0m\n";
  const std::vector<Game> games = read_games(repeated(game, 9'000));
  ASSERT_EQ(games.size(), 9'000);
  for (const Game& read : games)
    ASSERT_EQ(std::string(tag(read, "Red")) + moves_of(read) + codes_of(read), "ah2e2 h9g7");
}

}  // namespace
}  // namespace xiangqi::testing
