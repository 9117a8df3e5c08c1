#include "support/support.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::testing {
namespace {

// In Big5 the second bytes of 功 and 開 are a backslash and a closing brace.
constexpr std::string_view kGame =
    "[Event \"開局\"]\n[Red \"成功\"]\n\n{開} 1. 炮二平五 馬８進７ 2. 馬二進三 *\n";
/// The moves and comment of `kGame`, as `tree_text` writes them.
constexpr std::string_view kTree = "{開} h2e2 h9g7 h0g2";

/// The text in the named encoding, with a byte order mark if that is UTF-16.
std::string saved_as_file(std::string_view text, std::string_view encoding) {
  return encoded((encoding.starts_with("utf-16") ? "\uFEFF" : "") + std::string(text), encoding);
}

constexpr std::array kEncodings{"utf-8", "gb18030", "big5", "utf-16le", "utf-16be"};

TEST(Utf8, AnOffsetInsideACharacterMovesToEitherOfItsEnds) {
  constexpr std::string_view kText = "a炮é";
  std::vector<std::size_t> back;
  std::vector<std::size_t> on;
  for (std::size_t offset = 0; offset <= kText.size(); ++offset) {
    back.push_back(character_start(kText, offset));
    on.push_back(character_start_from(kText, offset));
  }
  EXPECT_EQ(back, (std::vector<std::size_t>{0, 1, 1, 1, 4, 4, 6}));
  EXPECT_EQ(on, (std::vector<std::size_t>{0, 1, 4, 4, 4, 6, 6}));
  EXPECT_EQ(character_start(kText, 99), kText.size());
}

TEST(Trim, RemovesEveryKindOfSpaceButNoCharacterWithSimilarBytes) {
  for (const std::string space : {" ", "\t", "\r", "\n", "\u00A0", "\u3000"}) {
    // The second and third words begin or end with the same UTF-8 bytes as U+00A0 and U+3000.
    for (const std::string word : {"a", "、一", "©à"}) {
      EXPECT_EQ(trim(word), word);
      EXPECT_EQ(trim(space + word), word);
      EXPECT_EQ(trim(word + space), word);
    }
    EXPECT_EQ(trim(space), "");
  }
}

TEST(Encoding, IsDetectedWithOrWithoutAByteOrderMark) {
  for (const std::string_view encoding : kEncodings) {
    for (const std::string& bytes : {saved_as_file(kGame, encoding), encoded(kGame, encoding)}) {
      const Game game = read_one(bytes);
      EXPECT_EQ(game.encoding, encoding);
      EXPECT_EQ(tag(game, "Red"), "成功");
      EXPECT_EQ(tree_text(game) + codes_of(game), kTree);
    }
  }
}

TEST(Encoding, IsDetectedAnewForEachOfSeveralConcatenatedFiles) {
  const std::string_view untagged = "1. 炮二平五 馬８進７\n2. 馬二進三 車９平８ *\n";
  for (const std::string_view text : {kGame, kGame.substr(0, kGame.size() - 1), untagged}) {
    for (const std::string_view first : kEncodings) {
      for (const std::string_view second : kEncodings) {
        if (first != second && (first.starts_with("utf-16") || second.starts_with("utf-16")))
          continue;
        const std::vector<Game> games = read_games(
            saved_as_file(text, first) + saved_as_file(text, second) + saved_as_file(text, first));
        ASSERT_EQ(games.size(), 3) << first << second << text;
        EXPECT_EQ(games[1].encoding, second) << first;
        for (const Game& game : games)
          EXPECT_EQ(tree_text(game) + codes_of(game), tree_text(read_one(text))) << first << second;
      }
    }
  }
}

TEST(Encoding, AUtf16ByteOrderMarkAppliesToTheWholeFile) {
  // In UTF-16LE the bytes of these names look like the ASCII of a tag, such as `[R"`.
  const std::string text = "[Red \"李 剛\"]\n[Black \"嬠≒\"]\n1. 炮二平五 *\n\n";
  for (const std::string_view encoding : {"utf-16le", "utf-16be"}) {
    const std::vector<Game> games = read_games(saved_as_file(repeated(text, 3'000), encoding));
    ASSERT_EQ(games.size(), 3'000);
    EXPECT_EQ(std::string(tag(games.back(), "Red")) + codes_of(games.back()), "李 剛");
  }
}

TEST(Encoding, Utf16JoinedToAnyOtherIsReported) {
  const std::string_view untagged = "1. 炮二平五 馬８進７\n2. 馬二進三 車９平８ *\n";
  for (const std::string_view text : {kGame, untagged}) {
    for (const std::string_view other : kEncodings) {
      if (other == "utf-16le") continue;
      for (const std::string& bytes :
           {saved_as_file(text, "utf-16le") + saved_as_file(text, other),
            saved_as_file(text, other) + saved_as_file(text, "utf-16le")}) {
        std::string codes;
        for (const Game& game : read_games(bytes)) codes += codes_of(game);
        EXPECT_NE(codes, "") << other << text;
      }
    }
  }
}

TEST(Encoding, WithoutChineseMovesIsDetectedFromOtherTextOrGivesAWarning) {
  for (const char* const encoding : {"gb18030", "big5"}) {
    const Game game = read_one(encoded("[Event \"全國象棋個人賽\"]\n1. C2=5 *", encoding));
    EXPECT_EQ(std::string(tag(game, "Event")) + codes_of(game), "全國象棋個人賽");
  }
  // In GBK these Big5 bytes spell 32进16, which is no move.
  EXPECT_EQ(read_one(encoded("[Event \"全國象棋賽 32輛16\"]\n1. C2=5 *", "big5")).encoding, "big5");
  EXPECT_EQ(codes_of(read_one(encoded("[Red \"蔡\"]\n1. C2=5 *", "gbk"))), "uncertain-reading");
  // These GBK bytes are valid UTF-8 too.
  EXPECT_EQ(codes_of(read_one(encoded("[Red \"郑伟\"]\n1. C2=5 *", "gbk"))), "uncertain-reading");
  EXPECT_EQ(tag(read_one(encoded("[Red \"郑伟\"]\n1. C2=5 *", "gbk"), {.encoding = "gbk"}), "Red"),
            "郑伟");
}

TEST(Encoding, AnInvalidByteIsReportedWithItsColumnAndTheNextGameIsStillRead) {
  const std::vector<Game> games =
      read_games("[Red \"甲\xFF\"]\n1. 炮二平五 *\n" + std::string(kGame));
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(codes_of(games[0]), "bad-encoding");
  EXPECT_EQ(games[0].diagnostics[0].column, 8);
  EXPECT_EQ(tree_text(games[1]), kTree);
}

TEST(Saving, LineEndingsByteOrderMarksAndPaddingDoNotChangeAGame) {
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(source_dir() / "samples")) {
    const std::string clean = entry.is_regular_file() ? read_file(entry) : "";
    if (clean.empty() || !is_utf8(clean) || entry.path().extension() == ".xqf") continue;
    const std::vector<Game> expected = read_games(clean);
    for (const std::string& bytes :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\uFEFF" + clean,
          saved_as_file(clean, "utf-16le"), std::string(trim(clean)), replaced(clean, "\n", "  \n"),
          replaced(clean, "\n", "\t\n\t"), replaced(clean, "\n", "\n\n"), clean + "\x1A",
          clean + std::string(9, '\0')}) {
      EXPECT_EQ(read_all(bytes), read_all(clean)) << bytes;
      const std::vector<Game> games = read_games(bytes);
      for (std::size_t i = 0; i < games.size(); ++i) {
        EXPECT_EQ(games[i].tags.size(), expected.at(i).tags.size()) << bytes;
        EXPECT_EQ(games[i].result, expected.at(i).result);
      }
    }
  }
  EXPECT_EQ(tag(read_one("[Red \"Le\u0302\"]"), "Red"), "Lê");
}

TEST(Utf8, IsUtf8AgreesWithCheckingEachCharacter) {
  std::mt19937 random(7);
  constexpr std::string_view kBytes =
      "a\x80\x8F\x90\x9F\xA0\xBF\xC0\xC2\xE0\xE1\xED\xF0\xF1\xF4\xF5";
  for (int i = 0; i < 50'000; ++i) {
    std::string text(random() % 20, 'x');
    for (auto size = random() % 5; size > 0; --size) text += kBytes[random() % kBytes.size()];
    bool valid = true;
    for (std::size_t at = 0; at < text.size(); at += checked_character_at(text, at).size)
      valid = valid && checked_character_at(text, at).valid;
    ASSERT_EQ(is_utf8(text), valid);
  }
}

TEST(Display, EscapesSpecialCharactersAndMeasuresWidthAndLines) {
  EXPECT_EQ(printable("a\x1b[2J\u2028炮"), "a\\x1b[2J\\u2028炮");
  EXPECT_EQ(display_width("3. 车一进五"), 11);
  EXPECT_EQ(xml_escaped("<a & \"b\">"), "&lt;a &amp; &quot;b&quot;&gt;");
  EXPECT_EQ(count_line_breaks(repeated("a\r\nb\rc\n", 100)), 300);
}

}  // namespace
}  // namespace xiangqi::testing
