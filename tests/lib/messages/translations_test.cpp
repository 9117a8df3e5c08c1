#include "messages/translations.hpp"

#include <regex>
#include <set>

#include "messages/catalogue/moves.hpp"
#include "render/page/assets.hpp"
#include "support/support.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

/// The names of the placeholders; "?" stands for a style that does not exist, or a lone brace.
std::set<std::string> placeholders_in(std::string text) {
  static const std::regex placeholder(
      R"(\{\{|\}\}|\{(\w+)(:((and|or|commas|semicolons|spaces),)?)"
      R"((and|or|commas|semicolons|spaces|plural|kind|full|owned|own|file|numeral|words))?\})");
  std::set<std::string> names;
  for (std::smatch found; std::regex_search(text, found, placeholder); text = found.suffix()) {
    if (found[1].matched) names.insert(found[1]);
    if (found.prefix().str().find_first_of("{}") != std::string::npos) names.insert("?");
  }
  if (text.find_first_of("{}") != std::string::npos) names.insert("?");
  return names;
}

TEST(Translations, HaveThePlaceholdersOfTheEnglish) {
  using Names = std::set<std::string>;
  ASSERT_EQ(placeholders_in("{{a}} {b:own} {c:and,full}"), (Names{"b", "c"}));
  ASSERT_EQ(placeholders_in("{b:wrong} {c"), Names{"?"});
  for (const std::string_view file :
       {kPoZh, kPoZhHant, kPoVi, kViewerPoZh, kViewerPoZhHant, kViewerPoVi}) {
    const std::vector<Translation> entries = read_po(file);
    EXPECT_GT(entries.size(), 60) << line_at(file, 0);
    for (const auto& [id, english, text] : entries)
      EXPECT_EQ(placeholders_in(text), placeholders_in(english)) << text;
  }
}

TEST(Translations, AreReadAsATranslatorsToolSavesThem) {
  const std::vector<Translation> entries = read_po(
      "msgid \"\"\r\nmsgstr \"heading\"\r\n\r\n"
      "# A note\r\nmsgctxt \"id\"\r\nmsgid \"one\"\r\nmsgid_plural \"\"\r\n\"man\"\r\n\"y\"\r\n"
      "msgstr[0] \"a \\\"b\\\"\"\r\n\"\\\\\\n\"\r\n\r\n"
      "#, fuzzy\nmsgid \"doubtful\"\nmsgstr \"x\"\n\n"
      "msgid \"untranslated\"\nmsgstr \"\"\n"
      "msgid \"last\"\nmsgstr \"z\"\n#~ msgid \"old\"\n#~ msgstr \"gone\"");
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(entries[0].id + '|' + entries[0].english + '|' + entries[0].text,
            "id|many|a \"b\"\\\n");
  EXPECT_EQ(entries[1].id + '|' + entries[1].english + '|' + entries[1].text, "|last|z");
}

TEST(Language, IsFoundFromALocalesName) {
  for (const auto& [text, language] : {std::pair("zh", "zh"),
                                       {"zh_CN.GBK", "zh"},
                                       {"zh-Hans-HK", "zh"},
                                       {"ZH-hant", "zh-Hant"},
                                       {"zh_TW.UTF-8", "zh-Hant"},
                                       {"zh_HK", "zh-Hant"},
                                       {"vi_VN@x", "vi"},
                                       {"en_GB", "en"}})
    EXPECT_EQ(name(language_named(text).value()), language) << text;
  for (const char* const text : {"", "C", "fr_FR", "zhx", "vietnamese"})
    EXPECT_FALSE(language_named(text)) << text;
}

TEST(Chinese, NamesAPieceByItsOwnersFile) {
  const auto why = [](const char* fen, const char* move) {
    return explain_move(position_of(fen), move).text(Language::kChinese);
  };
  EXPECT_EQ(why("startpos", "马二进四"), "红方二路马被三路相蹩住马腿");
  EXPECT_EQ(why("2bk5/1P7/9/9/9/9/9/9/9/4K4 b", "c9a7"), "黑方3路象被红方八路兵塞住象眼");
  EXPECT_EQ(why("startpos", "a0b1"),
            "红方九路车不能走到八路第2横线：车只能直走或横走，不能原地不动");
  EXPECT_EQ(why("2bk5/9/9/9/9/9/9/9/9/4K4 b", "象７进５"), "黑方7路没有象，象只在3路（c9）");
  EXPECT_EQ(explain_move(Position(), "马二进四").text(Language::kChineseTraditional),
            "紅方二路馬被三路相蹩住馬腿");
}

TEST(Chinese, TellsApartLikePiecesOnAFile) {
  const Position position = position_of("3k5/9/9/9/4p4/9/4p4/9/9/5K3 b");
  EXPECT_EQ(explain_move(position, "卒５进１").text(Language::kChinese),
            "这步棋可能指5路前卒（e3e2）或5路后卒（e5e4）");
  EXPECT_EQ(explain_move(position, "卒５进１").text(),
            "it could be the soldier on e3 (e3e2) or the soldier on e5 (e5e4)");
}

TEST(Chinese, SetsLatinWordsOffWithSpaces) {
  const auto advice = [](const char* one, const char* other) {
    return msg::kMovesOfPiece({{{}, one}, {{}, other}}).text(Language::kChinese);
  };
  EXPECT_EQ(advice("H2+3", "Hi3"), "可以走的着法有 H2+3 和 Hi3");
  EXPECT_EQ(advice("马2进3", "马二进一"), "可以走的着法有马2进3和马二进一");
}

TEST(Language, AppliesToReadingWritingAndDrawing) {
  const Game game = read_one("[FEN \"4k4/9/4N4/1C7/9/9/9/9/9/3K5 w\"] b6e6 {x} 0-1",
                             {.language = Language::kChinese});
  EXPECT_EQ(game.ending.value().why, "黑方的将被红方五路炮将死");
  EXPECT_PRED2(has, game.diagnostics.at(0).message, "棋谱记的是黑胜，但终局是将死，应为红胜");
  EXPECT_PRED2(has, format_diagnostic(game, game.diagnostics[0], {.language = Language::kChinese}),
               "error: 第1局：棋谱");
  EXPECT_PRED2(has, format_verdict_json(game),
               "is checkmated by the cannon on e6\", \"id\": \"checkmate\"");
  EXPECT_EQ(
      convert_game(read_one("h2e2 {x}"), {.format = "wxf", .language = Language::kChinese}).lost,
      Strings{"注释"});
  const std::string svg = draw_svg(
      game.start, {.style = PieceStyle::kChineseSimplified, .language = Language::kChinese});
  EXPECT_TRUE(has(svg, "\"帅\"") && has(svg, "\"马\"") && has(svg, "\"汉\"") && has(svg, "红先"));
  EXPECT_THROW(static_cast<void>(msg::kNotAMove().text(Language{9})), std::out_of_range);
}

}  // namespace
}  // namespace xiangqi::testing
