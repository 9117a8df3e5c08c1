#include "names/search_form.hpp"
#include "search/duplicates.hpp"
#include "search/query.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

TEST(Names, MatchAcrossScriptsAndCase) {
  EXPECT_EQ(search_form("胡榮華"), search_form("胡荣华"));
  EXPECT_EQ(search_form("NGUYỄN"), search_form("nguyễn"));
  EXPECT_NE(search_form("胡榮華"), search_form("柳大華"));
}

TEST(Duplicates, TheKeyIgnoresTagsAndDependsOnNotesOnlyForWholeGames) {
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
