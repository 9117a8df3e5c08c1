#include "names/search_form.hpp"
#include "search/dates.hpp"
#include "search/duplicates.hpp"
#include "search/query.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

TEST(Dates, AreReadByMeaning) {
  const auto range = [](const char* text) {
    const DateRange found = read_date(text).value_or(DateRange());
    return std::pair(found.earliest, found.latest);
  };
  for (const char* const day : {"1990年1月2日", "19900102", "90-1-2", "1990.01.02", "1990/1/2 ",
                                "1990-01-02 14:30", "1990、1、2", "19900102-9：00",
                                "1990年元月2日下午", "一九九〇年一月二日", "民國79年1月2日"}) {
    EXPECT_EQ(range(day), std::pair(19900102, 19900102)) << day;
  }
  for (const char* const year : {"1990", "1990年春", "1990.??.??", "1990.13.40"})
    EXPECT_EQ(range(year), std::pair(19900101, 19901231)) << year;
  for (const char* const none : {"", "????.??.??", "9月9日", "199年1月2日", "&nbsp;"})
    EXPECT_EQ(range(none), std::pair(0, 0)) << none;
  EXPECT_EQ(range("1992年2月"), std::pair(19920201, 19920229));
  EXPECT_EQ(range("1990年十二月二十五日"), std::pair(19901225, 19901225));
  EXPECT_EQ(range("2-8-2014"), std::pair(20140208, 20140802));
  EXPECT_EQ(range("24-12-2022"), std::pair(20221224, 20221224));
  EXPECT_EQ(range("1990年1月20日-25日"), std::pair(19900120, 19900125));
}

TEST(Dates, AMistypedLimitIsRefused) {
  for (const char* const text :
       {"yesterday", "1990-13", "1990-02-30", "90-1-2", "199", "1990-01-02x", ""})
    EXPECT_FALSE(parse_exact_date(text)) << text;
  EXPECT_EQ(parse_exact_date("1990年2月"), (DateRange{19900201, 19900228}));
}

TEST(Names, MatchAcrossScriptsAndCase) {
  EXPECT_EQ(search_form("胡榮華"), search_form("胡荣华"));
  EXPECT_EQ(search_form("NGUYỄN"), search_form("nguyễn"));
  EXPECT_NE(search_form("胡榮華"), search_form("柳大華"));
}

TEST(Material, IsReadInAnyOrderOrRefused) {
  EXPECT_EQ(parse_material("KRvKAABB"), parse_material("rkVEEAAK"));
  for (const char* const text : {"KR", "KQvK", "KRRRvK", "RvK"})
    EXPECT_FALSE(parse_material(text)) << text;
}

TEST(Duplicates, TheKeyTellsWhatShouldDiffer) {
  const auto same = [](const char* a, const char* b, Sameness sameness, bool mirror = false) {
    return game_key(read_one(a), sameness, mirror) == game_key(read_one(b), sameness, mirror);
  };
  EXPECT_TRUE(same("[Red \"A\"] h2e2", "炮二平五", Sameness::kWholeGame));
  for (const char* const other : {"h2e2 {x}", "h2e2 1-0", "h2e2 (c3c4)", "h2e2!"}) {
    EXPECT_FALSE(same("h2e2", other, Sameness::kWholeGame)) << other;
    EXPECT_TRUE(same("h2e2", other, Sameness::kMainLine)) << other;
  }
  EXPECT_FALSE(same("h2e2", "b2e2", Sameness::kMainLine));
  EXPECT_TRUE(same("h2e2", "b2e2", Sameness::kMainLine, true));
}

TEST(Duplicates, TheSetTakesAtMostFortyEightBytesAKey) {
  KeySet keys;
  for (std::uint64_t i = 1; i <= 100'000; ++i) {
    ASSERT_TRUE(keys.insert(hash_of("game", i)));
    ASSERT_TRUE(i < 1'000 || keys.bytes_used() <= 48 * i);
  }
  for (std::uint64_t i = 1; i <= 100'000; ++i) ASSERT_FALSE(keys.insert(hash_of("game", i)));
}

}  // namespace
}  // namespace xiangqi::testing
