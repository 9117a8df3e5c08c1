// PGN written for XQWizard, as a model of its reader sees it and as ours reads it back.
#include "support/support.hpp"
#include "support/xqwizard_model.hpp"

namespace xiangqi::testing {
namespace {

constexpr std::array kOldEncodings{Encoding::kGbk, Encoding::kBig5, Encoding::kGb18030};

/// A game that has the comment at the start, on the main line and in a variation.
Game commented_with(const std::string& comment) {
  Game game = read_one("{x} h2e2 {x} ({x} b2e2 {x}) h9g7 h0g2 1-0");
  for (Notes& notes : game.notes) {
    if (!notes.comment.empty()) notes.comment = comment;
    if (!notes.comment_before.empty()) notes.comment_before = comment;
  }
  return game;
}

/// Reads a game that was written for XQWizard with this library's own reader.
Game read_back(const ForXqwizard& written, Encoding encoding) {
  return read_one(written.bytes, {.encoding = std::string(name(encoding))});
}

TEST(Xqwizard, TheModelOfItsReaderMisreadsOrdinaryPgn) {
  const auto seen = [](const char* text, const char* encoding) {
    return XqwizardModel(encoded(text, encoding), encoding_named(encoding).value()).main_line();
  };
  EXPECT_EQ(seen("炮二平五 {(甲)} 馬８進７ *\r\n", "gbk"), "h2e2 h9g7");
  EXPECT_EQ(seen("炮二平五 {1) 炮８平５} 馬８進７ *\r\n", "gbk"), "h2e2 h7e7 b0c2");
  EXPECT_EQ(seen("炮二平五 {調} 馬８進７ *\r\n", "gbk"), "h2e2 (no result)");
  EXPECT_EQ(seen("炮二平五 {現} 馬８進７ *\r\n", "big5"), "h2e2 (no result)");
}

TEST(Xqwizard, ACommentChangesOnlyWhereItMustAndThatIsReported) {
  struct Case {
    Encoding encoding;
    std::string comment;
    std::string written;
  };
  for (const auto& [encoding, comment, written] :
       std::vector<Case>{{Encoding::kGbk, "1) 炮８平５ 2) 马２进３", "1） 炮８平５ 2） 马２进３"},
                         {Encoding::kGbk, "((a) b", "（(a) b"},
                         {Encoding::kGbk, "(a) {b\n[c \"", "(a) {b\n[c \""},
                         {Encoding::kGbk, "(調)現", "(調)現)"},
                         {Encoding::kGbk, "(調)現)", "(調)現)"},
                         {Encoding::kBig5, "調現", "調現)"},
                         {Encoding::kBig5, "開局", "(開局"},
                         {Encoding::kBig5, "現開", "現開"}}) {
    const ForXqwizard file = write_for_xqwizard(commented_with(comment), encoding);
    EXPECT_EQ(XqwizardModel(file.bytes, encoding).main_line(), "h2e2 h9g7 h0g2") << comment;
    EXPECT_EQ(tree_text(read_back(file, encoding)), tree_text(commented_with(written)));
    EXPECT_EQ(file.lost.empty(), comment == written) << comment;
  }
}

TEST(Xqwizard, NoCharacterHidesAMove) {
  for (const Encoding encoding : kOldEncodings) {
    for (char32_t first = 0; first < 0x10000; first += 64) {
      if (first >= 0xD800 && first < 0xE000) continue;
      // A character whose last byte is { is two code points from one whose last byte is }. Together
      // they would balance, so they are tested separately.
      for (const char32_t half : {0U, 2U}) {
        std::string comment;
        for (char32_t code = first + half; code < first + 64; code += code % 2 == 0 ? 1 : 3)
          append_utf8(comment, code == '\r' ? ' ' : code);
        Game game = read_one("h2e2 {x} h9g7");
        game.notes.back().comment = comment;
        ASSERT_EQ(XqwizardModel(write_for_xqwizard(game, encoding).bytes, encoding).main_line(),
                  "h2e2 h9g7")
            << name(encoding) << ' ' << comment;
      }
    }
  }
}

TEST(Xqwizard, RandomCommentsKeepTheMovesAndTheirOwnWords) {
  const Strings pieces{"(",  ")",        "{",     "}",      "調",    "現",
                       "開", "（",       "\n",    "&#123;", "&",     "1-0",
                       "*",  "炮８平５", "H7-E7", "C8.5",   "[A \"", repeated("甲", 41)};
  const auto words = [](std::string text) {
    for (const char* const sign : {"(", ")", "（", "）", "\n"}) text = replaced(text, sign, "");
    return text;
  };
  std::mt19937 random(7);
  for (std::size_t trial = 0; trial < 900; ++trial) {
    std::string comment = "x";
    for (auto count = random() % 30; count > 0; --count)
      comment += pieces[random() % pieces.size()];
    const Encoding encoding = kOldEncodings[trial % 3];
    const Notation notation =
        std::array{Notation::kChinese, Notation::kWxf, Notation::kIccs}[trial / 3 % 3];
    const Game game = commented_with(comment);
    const ForXqwizard file = write_for_xqwizard(game, encoding, notation);
    ASSERT_EQ(XqwizardModel(file.bytes, encoding).main_line(), moves_of(game)) << comment;
    const Game again = read_back(file, encoding);
    ASSERT_EQ(codes_of(again), "") << comment;
    ASSERT_EQ(tree_text(again, false), tree_text(game, false)) << comment;
    ASSERT_EQ(words(tree_text(again)), words(tree_text(game)));
    ASSERT_EQ(file.lost.empty(), tree_text(again) == tree_text(game)) << comment;
  }
}

TEST(Xqwizard, TagsHaveNoEscapesAndFitTheirLines) {
  for (const auto& [value, written] : std::vector<std::pair<std::string, std::string>>{
           {R"(C:\games\)", R"(C:\games\)"},
           {"許功蓋 (現", "許功蓋 (現"},
           {R"(\\host\"a")", R"(＼＼host\”a”)"},
           {repeated("甲", 130), repeated("甲", 121)},
           {repeated("a\\", 200), repeated("a\\", 121) + "a"}}) {
    Game game = read_one("h2e2 h9g7");
    game.tags = {{"Site", value}};
    for (const Encoding encoding : kOldEncodings) {
      const ForXqwizard file = write_for_xqwizard(game, encoding);
      const XqwizardModel model(file.bytes, encoding);
      EXPECT_EQ(model.main_line(), "h2e2 h9g7");
      EXPECT_EQ(model.tag("Site"), written);
      EXPECT_EQ(tag(read_back(file, encoding), "Site"), written);
      EXPECT_EQ(file.lost.empty(), value == written) << value;
    }
  }
}

TEST(Xqwizard, NoTagOverflowsIntoTheMoves) {
  Game game = read_one("h2e2 h9g7");
  game.tags = {{"Site", repeated("ă", 120) + "1-0"},
               {"Event", repeated("a\n", 120)},
               {repeated("N", 300), "*"}};
  for (const Encoding encoding : kOldEncodings) {
    const ForXqwizard file = write_for_xqwizard(game, encoding);
    EXPECT_EQ(XqwizardModel(file.bytes, encoding).main_line(), "h2e2 h9g7");
    EXPECT_EQ(file.lost.size(), 2);
  }
}

}  // namespace
}  // namespace xiangqi::testing
