#include "names/script_conversion.hpp"

#include <map>
#include <random>

#include <gtest/gtest.h>

#include "text/utf8.hpp"

namespace xiangqi::testing {
namespace {

constexpr ChineseScript kToHans = ChineseScript::kSimplified;
constexpr ChineseScript kToHant = ChineseScript::kTraditional;

TEST(ScriptConversion, ChoosesEachCharactersFormByTheWordItIsIn) {
  for (const auto& [simplified, traditional] : std::map<std::string, std::string>{
           {"后手", "後手"},
           {"皇后的头发很干燥，发展在万里之外", "皇后的頭髮很乾燥，發展在萬里之外"},
           {"著名棋手的妙着，冲中兵斗炮", "著名棋手的妙著，衝中兵鬥炮"},
           {"乾隆为群众编著 (1-0)", "乾隆為群眾編著 (1-0)"}}) {
    EXPECT_EQ(text_in_script(simplified, kToHant), traditional);
    EXPECT_EQ(text_in_script(traditional, kToHans), simplified);
    EXPECT_EQ(text_in_script(traditional, kToHant), traditional);
    EXPECT_EQ(text_in_script(simplified, kToHans), simplified);
  }
  EXPECT_EQ(text_in_script("对於红方，这样", kToHans), "对于红方，这样");
  EXPECT_EQ(text_in_script("俥一進一 傌二進三", kToHans), "车一进一 马二进三");
}

TEST(ScriptConversion, ACharacterUsedInBothScriptsIsConvertedOnlyInAKnownWord) {
  for (const auto& [simplified, traditional] :
       std::map<std::string, std::string>{{"跨海征东", "跨海征東"},
                                          {"于国栋评注", "于國棟評註"},
                                          {"余仲明对范启源", "余仲明對范啟源"},
                                          {"由于其余特征", "由於其餘特徵"},
                                          {"后车进一，兑炮后红胜", "後車進一，兌炮後紅勝"}})
    EXPECT_EQ(text_in_script(simplified, kToHant), traditional);
}

TEST(ScriptConversion, SurnamesAreNotConvertedLikeOrdinaryWords) {
  for (const auto& [simplified, traditional] :
       std::map<std::string, std::string>{{"于川", "于川"},
                                          {"范思远", "范思遠"},
                                          {"余郁冲", "余郁沖"},
                                          {"沈阳 钟涛", "瀋陽 鍾濤"},
                                          {"广  东 于川", "廣  東 于川"},
                                          {"王乾", "王乾"}}) {
    EXPECT_EQ(name_in_script(simplified, kToHant), traditional);
    EXPECT_EQ(name_in_script(traditional, kToHans), simplified);
  }
}

TEST(ScriptConversion, ConvertingASecondTimeChangesNothing) {
  const std::u32string_view hard =
      U"于於后後皇着著名编编发髮头干乾幹里裡裏万萬斗冲么麼幺苎薴苧峰峯台臺 ";
  std::mt19937 random(1);
  for (int i = 0; i < 1000; ++i) {
    std::string text;
    for (std::size_t n = 1 + random() % 6; n > 0; --n)
      append_utf8(text, hard[random() % hard.size()]);
    for (const ChineseScript script : {kToHans, kToHant}) {
      const std::string once = text_in_script(text, script);
      ASSERT_EQ(text_in_script(once, script), once) << text;
      const std::string name = name_in_script(text, script);
      ASSERT_EQ(name_in_script(name, script), name) << text;
    }
  }
}

}  // namespace
}  // namespace xiangqi::testing
