#include "xiangqi/tidying.hpp"

#include <gtest/gtest.h>

#include "support/support.hpp"
#include "support/tree_text.hpp"

namespace xiangqi::testing {
namespace {

/// The game's tags as text, such as "Red=Ann;Black=Bo;".
std::string tags_text(const Game& game) {
  std::string text;
  for (const Tag& entry : game.tags) text += entry.name + '=' + entry.value + ';';
  return text;
}

/// The tags of a game after the edits. It also checks that editing a second time changes nothing.
std::string tidied_tags(const GameTidier& tidier, const std::string& tags) {
  const Game once = tidier.apply(read_one(tags + "\n\nh2e2"));
  EXPECT_EQ(tags_text(tidier.apply(once)), tags_text(once));
  return tags_text(once);
}

TEST(Tidier, MovesATeamFromTheNameToItsTagOnlyIfNothingIsLost) {
  const GameTidier tidier = GameTidier().normalize();
  EXPECT_EQ(tidied_tags(tidier, R"([Red "廣東許銀川"][Black "廣東 呂 欽"][BlackTeam "?"])"),
            "Red=許銀川;Black=呂欽;BlackTeam=廣東;RedTeam=廣東;");
  EXPECT_EQ(tidied_tags(tidier, R"([Red "廣東許銀川"][RedTeam "广东队"])"),
            "Red=許銀川;RedTeam=广东队;");
  EXPECT_EQ(tidied_tags(tidier, R"([Red "廣東  許銀川"][RedTeam "中國"])"),
            "Red=廣東 許銀川;RedTeam=中國;");
  EXPECT_EQ(tidied_tags(GameTidier(tidier).drop_tag("redteam"), R"([Red "廣東呂欽"][RedTeam "X"])"),
            "Red=呂欽;");
  EXPECT_EQ(tidied_tags(GameTidier(tidier).set_tag("RedTeam", ""), R"([Red "廣東呂欽"])"),
            "Red=廣東呂欽;RedTeam=;");
}

TEST(Tidier, SplitsAPrefixOffANameOnlyIfItIsClearlyATeam) {
  const auto red_of = [](const std::string& red, const std::string& others) {
    const std::string tags =
        tidied_tags(GameTidier().normalize(), "[Red \"" + red + "\"]" + others);
    return tags.substr(4, tags.find(';') - 4);
  };
  for (const std::string handle : {"南京路上", "北京时间", "上海Tiger", "广东李明123", "天津包子"})
    EXPECT_EQ(red_of(handle, ""), handle);
  for (const char* const black : {R"([Black "闲云"])", R"([Black "tiger88"])"}) {
    EXPECT_EQ(red_of("武汉黄鹤", black), "武汉黄鹤");
    EXPECT_EQ(red_of("北京王老五", black), "北京王老五");
    EXPECT_EQ(red_of("北京 臧如意", black), "臧如意");
    EXPECT_EQ(red_of("北京队臧如意", black), "臧如意");
  }
  EXPECT_EQ(red_of("北京臧如意", R"([Black "上海胡荣华"])"), "臧如意");
  EXPECT_EQ(red_of("北京臧如意", R"([RedTeam "北京"])"), "臧如意");
  EXPECT_EQ(red_of("广东许银川", R"([Black "胡荣华"])"), "许银川");
  EXPECT_EQ(red_of("广东吕钦", R"([Black "辽宁卜风波"])"), "吕钦");
  EXPECT_EQ(red_of("四川熊猫", R"([Black "李明"])"), "四川熊猫");
  EXPECT_EQ(red_of("南京路上", R"([Black "广东许银川"])"), "南京路上");
}

TEST(Tidier, RenamesInEitherScriptAndFollowsChainsOfRenames) {
  for (const char* table : {"许艮川,許銀川", "广东许艮川,許銀川", "許艮川,廣東許銀川",
                            "許銀,許銀川\n許艮川,許銀", "許艮川,廣東許銀\n許銀,許銀川"}) {
    for (const char* tags : {R"([Red "廣東 許艮川"])", R"([Red "許艮川"][RedTeam "廣東"])"}) {
      EXPECT_EQ(tidied_tags(GameTidier().normalize().rename(table), tags),
                "Red=許銀川;RedTeam=廣東;")
          << table << tags;
    }
  }
  EXPECT_EQ(tidied_tags(GameTidier().rename("吕钦,呂欽"), R"([Red "吕 钦"][Black "广东吕钦"])"),
            "Red=呂欽;Black=广东吕钦;");
}

TEST(Tidier, ScriptConversionSparesSurnamesFileNamesAndTagsThatItSets) {
  const GameTidier tidier =
      GameTidier().script(ChineseScript::kTraditional).set_tag("site", "广州");
  EXPECT_EQ(tidied_tags(tidier, R"([Red "于川"][Title "于川胜于后手"][Source "对局.pgn"])"),
            "Red=于川;Title=于川勝於後手;Source=对局.pgn;Site=广州;");
  const Game game = tidier.apply(read_one("炮二平五 {当头炮} 马８进７"));
  EXPECT_EQ(tree_text(game), "h2e2 {當頭炮} h9g7");
  EXPECT_EQ(game.notation, Notation::kChineseTraditional);
}

TEST(Tidier, RemovesNotesAndVariationsWithTheirFaults) {
  const Game game = read_one("[Event \"e\"]\n\n{a} 1. h2e2 $1 {b} ({c} 1. a0a5) (1. c3c4) h9g7 *");
  ASSERT_FALSE(is_sound(game));
  const Game main_only = GameTidier().no_variations().apply(game);
  EXPECT_EQ(tree_text(main_only), "{a} h2e2 $1 {b} h9g7");
  EXPECT_TRUE(is_sound(main_only));
  EXPECT_TRUE(main_only.bad_moves.empty());
  EXPECT_EQ(tree_text(GameTidier().no_comments().apply(game)), "h2e2 $1 (?) (c3c4) h9g7");
}

TEST(Tidier, SettingOrDroppingTheResultTagChangesTheGamesResult) {
  const Game game = read_one("[Result \"1-0\"]\n\nh2e2 0-1");
  const Game drawn = GameTidier().set_tag("RESULT", "和棋").apply(game);
  EXPECT_EQ(drawn.result, Result::kDraw);
  EXPECT_EQ(tag(drawn, "Result"), "1/2-1/2");
  EXPECT_EQ(codes_of(drawn), "");
  EXPECT_EQ(GameTidier().drop_tag("Result").apply(game).result, Result::kUnknown);
}

TEST(Tidier, RefusesInvalidEdits) {
  for (const char* name : {"fen", "Format", "Game", "variant", "", "Result"})
    EXPECT_THROW(GameTidier().set_tag(name, "x"), std::invalid_argument) << name;
  EXPECT_THROW(GameTidier().set_tag("a b", "x"), std::invalid_argument);
  EXPECT_THROW(GameTidier().drop_tag("FEN"), std::invalid_argument);
  EXPECT_THROW(GameTidier().drop_tag("Site").set_tag("site", "x"), std::invalid_argument);
  EXPECT_THROW(GameTidier().script(static_cast<ChineseScript>(2)), std::invalid_argument);
  Game broken;
  broken.nodes[kRoot].next = 7;
  EXPECT_THROW(static_cast<void>(GameTidier().no_variations().apply(broken)),
               std::invalid_argument);
  EXPECT_EQ(tidied_tags(GameTidier().set_tag("Site", "a\xFF"), "[SITE \"b\"]"), "Site=a\uFFFD;");
}

}  // namespace
}  // namespace xiangqi::testing
