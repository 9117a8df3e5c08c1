#include "names/players.hpp"

#include <gtest/gtest.h>

namespace xiangqi {
namespace {

/// The result of `split_team` as "team|name".
std::string team_and_name(std::string_view name) {
  const TeamAndName parts = split_team(name);
  return parts.team + '|' + parts.name;
}

TEST(Players, PaddingIsRemovedButSpacesBetweenWordsAreKept) {
  EXPECT_EQ(unpadded("　呂　 欽 "), "呂欽");
  EXPECT_EQ(unpadded("王 天一"), "王天一");
  EXPECT_EQ(unpadded("上  海   林宏敏"), "上海 林宏敏");
  EXPECT_EQ(unpadded("楊劍  洪智"), "楊劍 洪智");
  EXPECT_EQ(unpadded(" Lại  Lý Huynh"), "Lại Lý Huynh");
  EXPECT_EQ(unpadded("A B"), "A B");
}

TEST(Players, ATeamIsSplitFromTheNameInEitherScript) {
  EXPECT_EQ(team_and_name("廣東許銀川"), "廣東|許銀川");
  EXPECT_EQ(team_and_name("广东　许银川"), "广东|许银川");
  EXPECT_EQ(team_and_name("廣  東 呂  欽"), "廣東|呂欽");
  EXPECT_EQ(team_and_name("上海洪  智"), "上海|洪智");
  EXPECT_EQ(team_and_name("內蒙古孫啟忠"), "內蒙古|孫啟忠");
  EXPECT_EQ(team_and_name("上海歐陽琦琳"), "上海|歐陽琦琳");
  EXPECT_EQ(team_and_name("中國-上海 謝靖"), "中國-上海|謝靖");
  EXPECT_EQ(team_and_name("浙江省隊 林琴思"), "浙江省隊|林琴思");
  EXPECT_EQ(team_and_name("江蘇珍珠泉 徐超"), "江蘇珍珠泉|徐超");
  EXPECT_EQ(team_and_name("德國 Huber Siegfried"), "德國|Huber Siegfried");
  EXPECT_EQ(team_and_name("廣東高雄飛"), "廣東|高雄飛");
}

TEST(Players, ANameThatMerelyBeginsWithAPlaceIsNotSplit) {
  for (const std::string name :
       {"廣東", "高雄飛", "林業平", "中國象棋", "上海高手", "山西 健一", "上海浦東", "廣東 一隊",
        "北京威凱體育 唐", "江蘇伍霞 徐超", "江蘇伍霞廣東許銀川", "Jordan Lee", ""})
    EXPECT_EQ(team_and_name(name), '|' + name);
}

TEST(Players, SpellingsOfOnePlayerShareAKeyAndPlaceholdersHaveNone) {
  EXPECT_EQ(player_form("廣東 呂　欽"), player_form("吕钦"));
  EXPECT_NE(player_form("廣東呂欽"), player_form("廣東許銀川"));
  EXPECT_EQ(player_form(" LU  Qin"), "lu qin");
  for (const char* name :
       {"", " ", "?", "？？", "-", "不詳", "未知", "Unknown", "N.N.", "Không rõ"})
    EXPECT_EQ(player_form(name), "") << name;
}

}  // namespace
}  // namespace xiangqi
