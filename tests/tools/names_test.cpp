// Finding a name however it is padded, and in whichever characters.
#include <set>

#include "names/search_form.hpp"
#include "support/support.hpp"
#include "text/utf8.hpp"

namespace xiangqi::testing {
namespace {

TEST(SearchForm, VariantCharactersHaveTheSameSearchForm) {
  for (const char* const family :
       {"怎么 怎麼 怎麽", "锺 鍾 钟 鐘", "里 裡 裏", "峰 峯", "群 羣", "卫 衛 衞", "启 啟 啓",
        "台 臺", "杰 傑", "升 昇", "吕 呂 \uF980"}) {
    const Strings spellings = split(family, ' ');
    for (const std::string& spelling : spellings)
      EXPECT_EQ(search_form(spelling), search_form(spellings[0])) << spelling;
  }
}

TEST(SearchForm, DifferentSurnamesStayApart) {
  const Strings surnames = split("于 余 俞 王 汪 萧 肖 付 傅 阎 闫 郑 邓 钟 仲 吕 宫", ' ');
  std::set<std::string> forms;
  for (const std::string& surname : surnames) forms.insert(search_form(surname));
  EXPECT_EQ(forms.size(), surnames.size());
}

TEST(SearchForm, IsAFixedPointForEveryChineseCharacter) {
  for (char32_t code = 0x2E80; code < 0x32400; ++code) {
    if (code >= 0xD800 && code < 0xE000) continue;
    std::string character;
    append_utf8(character, code);
    const std::string form = search_form(character);
    ASSERT_EQ(search_form(form), form) << character;
  }
}

TEST(SearchForm, OnlySpacesBetweenWordsCount) {
  for (const char* const padded :
       {"呂  欽", " 呂\t欽 ", "呂\u3000欽", "呂\u00A0欽", "呂\u200B欽\uFE00"})
    EXPECT_EQ(search_form(padded), search_form("吕钦")) << padded;
  EXPECT_EQ(search_form("第 3 轮"), search_form("第3輪"));
  EXPECT_EQ(search_form(" Lu \t Qin "), "lu qin");
  EXPECT_EQ(search_form("Lại\u00A0 Lý"), "lại lý");
}

using PlayerSearch = Shell;

TEST_F(PlayerSearch, IgnoresPaddingInNames) {
  put("a.pgn",
      "[Red \"廣  東 呂  欽\"] h2e2 *\n[Red \"呂　欽\"] b2e2 *\n[Red \"呂金欽\"] c3c4 *\n");
  EXPECT_EQ(output_of("xiangqi filter a.pgn --to moves --player 吕钦"), "h2e2\nb2e2\n");
  EXPECT_EQ(output_of("xiangqi filter a.pgn --to moves --tag 'Red==吕 钦'"), "b2e2\n");
}

}  // namespace
}  // namespace xiangqi::testing
