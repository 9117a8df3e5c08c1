// The encodings beyond plain GBK and Big5, and reading back what was written.
#include "support/support.hpp"
#include "text/encoding.hpp"

namespace xiangqi::testing {
namespace {

/// Reads a one-move game whose Red tag has these raw bytes.
Game game_with_red_named(const std::string& bytes, const ReadOptions& options = {}) {
  return read_one("[Red \"" + bytes + "\"]\n1. C2=5 *\n", options);
}

/// The game's Red tag, its encoding and the codes of its diagnostics, as one text.
std::string name_encoding_and_codes(const Game& game) {
  return std::string(tag(game, "Red")) + ", " + std::string(game.encoding) + codes_of(game);
}

TEST(HongKong, HkscsCharactersAreDecodedAsBig5) {
  // Three Hong Kong characters: one that CP950 lacks, one that CP950 maps to private use, and one
  // above U+FFFF.
  const std::string name = encoded("沙田象棋", "big5") + "\x90\x68\xC6\xA1\x87\x45";
  for (const std::string& moves : {encoded("炮二平五 馬８進７", "big5"), std::string("C2=5")}) {
    const Game game = read_one("[Red \"" + name + "\"]\n1. " + moves + " *");
    EXPECT_EQ(name_encoding_and_codes(game), "沙田象棋邨①\U00027267, big5");
  }
  EXPECT_EQ(name_encoding_and_codes(game_with_red_named(encoded("沙田瀝源", "big5") + "\x90\x68")),
            "沙田瀝源邨, big5");
  // Where CP950 and HKSCS differ, CP950 is used.
  EXPECT_EQ(decode("\xA1\x45", Encoding::kBig5), "\u2027");
}

TEST(DoubleBytes, TheFastPathDecodesEveryPrefixUnlessItEndsInsideACharacter) {
  for (const Encoding encoding : {Encoding::kBig5, Encoding::kGb18030}) {
    const std::string bytes = encoded(
        "[Red \"成功\"]\n1. 炮二平五 卒７平６\n2. 兵七平六 炮２平３\n3. 炮八平九 卒３平４ *",
        name(encoding));
    for (std::size_t size = bytes.size(); size > 0; --size) {
      const std::string_view part = std::string_view(bytes).substr(0, size);
      std::string slowly;
      append_decoded(slowly, part, encoding);
      std::string out(size * 3 / 2 + 8, '\0');
      const char* const end = decode_plain(part, encoding, out.data());
      ASSERT_EQ(end == nullptr, slowly.ends_with("\uFFFD")) << size;
      if (end != nullptr) EXPECT_EQ(std::string_view(out.data(), end), slowly);
    }
  }
}

TEST(DoubleBytes, TheFastPathAgreesWithIconvOnEveryPair) {
  for (const Encoding encoding : {Encoding::kBig5, Encoding::kGb18030}) {
    for (unsigned pair = 0x8000; pair <= 0xFFFF; ++pair) {
      const std::string bytes =
          repeated(std::string{static_cast<char>(pair >> 8U), static_cast<char>(pair), ' '}, 2);
      std::string by_iconv;
      append_decoded(by_iconv, bytes, encoding);
      ASSERT_EQ(decode(bytes, encoding), by_iconv) << pair;
    }
  }
}

TEST(Euro, IsOneByteInGbk) {
  EXPECT_EQ(encoded("€5", "gbk"), "\2005");
  for (const char* const moves : {"炮二平五", "C2=5"}) {
    const Game game =
        read_one(encoded(std::string("[Red \"€500 全国公开赛€\"]\n1. ") + moves, "gbk"));
    EXPECT_EQ(name_encoding_and_codes(game), "€500 全国公开赛€, gb18030");
  }
}

TEST(Encodings, LongTextIsConvertedWhole) {
  const std::string text = repeated("1. 炮二平五 ", 2'000);
  for (const Encoding encoding : {Encoding::kUtf16Le, Encoding::kGb18030, Encoding::kBig5}) {
    std::string bytes;
    std::string again;
    EXPECT_TRUE(encode(text, encoding, bytes));
    append_decoded(again, bytes, encoding);
    EXPECT_TRUE(again == text) << name(encoding);
  }
}

TEST(Windows1252, IsDetectedForWesternNamesButAlwaysWithAWarning) {
  for (const std::string text :
       {"Jörg Kühnel", "José",      "Álvaro Peña", "Émile Zoë",       "François",  "Søren Ågård",
        "MÜLLER",      "Größe",     "Conceição",   "Muñoz, São Tomé", "Šimek",     "O’Neil",
        "“Ace” Lee",   "„Bär“",     "« déjà vu »", "¿Cuándo?",        "½-½",       "1–0",
        "€500",        "Ann — Bo…", "2º",          "Paris à Lyon",    "Hämäläinen"}) {
    EXPECT_EQ(name_encoding_and_codes(game_with_red_named(encoded(text, "cp1252"))),
              text + ", windows-1252uncertain-reading");
  }
  // The bytes of "Ál" are also one valid character in the Chinese encodings.
  EXPECT_PRED2(has, name_encoding_and_codes(game_with_red_named(encoded("Álvaro", "cp1252"))),
               "uncertain-reading");
}

TEST(Windows1252, IsDetectedForOneGameAmongGamesInOtherEncodings) {
  const std::string chinese = encoded("[Red \"成功\"]\n1. 炮二平五 馬８進７ *\n", "big5");
  const std::vector<Game> games =
      read_games(chinese + "[Red \"J\xF6rg\"]\n1. C2=5 *\n[Red \"Jörg\"]\n1. C2=5 *\n" + chinese);
  ASSERT_EQ(games.size(), 4);
  EXPECT_EQ(name_encoding_and_codes(games[1]), "Jörg, windows-1252uncertain-reading");
  EXPECT_EQ(name_encoding_and_codes(games[2]), "Jörg, utf-8");
  EXPECT_EQ(name_encoding_and_codes(games[3]), "成功, big5");
}

TEST(Windows1252, IsNotChosenForShortChineseNames) {
  for (const char* const encoding : {"gbk", "big5"}) {
    for (const char* const name : {"王vs李", "林Lin", "U16女子", "南vs北", "許", "林"})
      EXPECT_NE(game_with_red_named(encoded(name, encoding)).encoding, "windows-1252") << name;
  }
}

TEST(Windows1252, IsNeverChosenForVietnameseOrDamagedUtf8WithoutAWarning) {
  for (const char* const bytes :
       {"Nguy\352\336n", "La\362i Ly\354 Huynh", "V\343n S\365n", "H\375\365ng",  // Windows-1258
        "Nguye\343n", "La\357i Ly\371 Huynh", "Tra\340n Va\352n", "\321a\370o",   // VNI
        "Nguy\324n", "L\271i L\375 Huynh", "H\357ng", "L\252", "C\253ng", "\247inh",  // TCVN3
        "Ren\303\251 J\366rg"}) {
    const Game game = game_with_red_named(bytes);
    EXPECT_TRUE(game.encoding != "windows-1252" || codes_of(game) == "uncertain-reading") << bytes;
  }
}

TEST(Windows1252, CanBeChosenByAnyOfItsNames) {
  for (const char* const alias : {"windows-1252", "CP1252", "latin1", "ISO-8859-1"})
    EXPECT_EQ(name_encoding_and_codes(game_with_red_named("\xD6z", {.encoding = alias})),
              "Öz, windows-1252");
  EXPECT_EQ(codes_of(game_with_red_named("a\x81", {.encoding = "cp1252"})), "bad-encoding");
  EXPECT_EQ(name_encoding_and_codes(game_with_red_named("La\362i S\365n", {.encoding = "cp1258"})),
            "Lại Sơn, windows-1258");
}

using ReportedEncodings = WithReferenceData;

TEST_F(ReportedEncodings, AreDetectedInTheFilesFromBugReports) {
  for (const auto& [file, encoding] : {std::pair{"hong-kong.pgn", "big5"},
                                       {"euro.pgn", "gb18030"},
                                       {"latin1.pgn", "windows-1252uncertain-reading"}}) {
    const Game game = read_one(read_file(data("reports") / file));
    EXPECT_EQ(std::string(game.encoding) + codes_of(game), encoding);
  }
}

using EncodingOptions = Shell;

TEST_F(EncodingOptions, AnEncodingWithoutChineseCanBeReadButNotWritten) {
  EXPECT_EQ(output_of("xiangqi convert --encoding latin1 --to moves --moves h2e2"), "h2e2\n");
  EXPECT_EQ(run("xiangqi convert --output-encoding latin1 --moves h2e2").status, 2);
}

TEST(Encode, EveryCharacterDecodesToItselfOrIsReportedAsMissing) {
  for (const auto& [encoding, least] : {std::pair{Encoding::kUtf16Le, 63'000},
                                        {Encoding::kUtf16Be, 63'000},
                                        {Encoding::kGb18030, 63'000},
                                        {Encoding::kGbk, 21'000},
                                        {Encoding::kBig5, 13'000},
                                        {Encoding::kWindows1252, 250}}) {
    int written = 0;
    for (char32_t code = 0; code < 0x110000; code += code < 0x10000 ? 1 : 61) {
      if (code >= 0xD800 && code < 0xE000) continue;
      std::string text;
      append_utf8(text, code);
      std::string bytes;
      const bool has_it = encode(text + 'a', encoding, bytes);
      ASSERT_EQ(decode(bytes, encoding), (has_it ? text : "?") + 'a')
          << name(encoding) << ' ' << unsigned{code};
      written += has_it ? 1 : 0;
    }
    EXPECT_GE(written, least) << name(encoding);
  }
}

}  // namespace
}  // namespace xiangqi::testing
