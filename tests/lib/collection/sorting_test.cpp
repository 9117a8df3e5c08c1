#include <stdexcept>

#include "collection/keys.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// Sorts games that have these values of the tag `key`, and returns the values in the sorted order.
Strings sorted_values(const std::string& key, const Strings& values, bool reverse = false) {
  std::vector<Game> games(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) games[i].tags = {{key, values[i]}};
  sort_games(games, {key}, reverse);
  Strings sorted;
  for (const Game& game : games) sorted.push_back(game.tags[0].value);
  return sorted;
}

/// Expects sorting by the tag `key` to put its values in this order, and a reverse sort in the
/// opposite order.
void expect_order(const std::string& key, const Strings& ordered) {
  const Strings backwards(ordered.rbegin(), ordered.rend());
  EXPECT_EQ(sorted_values(key, backwards), ordered);
  EXPECT_EQ(sorted_values(key, ordered, true), backwards);
}

TEST(Sorting, OrdersDatesChronologically) {
  expect_order("Date", {"民國50年3月2日", "1990", "1990.1.2", "一九九〇年二月", "1990年10月1日",
                        "19901002", "25-12-1991"});
  expect_order("EventDate", {"1990.2.1", "19901002"});
}

TEST(Sorting, OrdersNumbersNumerically) {
  expect_order("Round",
               {"0", "1", "1.2", "1.10", "２", "三", "010", "十二", "99999999999999999999999"});
  expect_order("Score", {"-10", "-5", "-0.5", "-0.25", "0", "0.25", "0.5", "+2", "3", "3a"});
  expect_order("Event", {"第2届", "第九届", "第十届", "第十一届", "第二十届", "第一百零五届"});
  expect_order("Red", {"Ann", "ann b", "Bo", "Đức", "Eve", "Lại", "Lan"});
}

TEST(Sorting, IsStableAndPutsTheUnknownLastInBothDirections) {
  const Strings values{"?", "許銀川", "", "Bo", "许 银川", "BO"};
  EXPECT_EQ(sorted_values("Red", values), (Strings{"Bo", "BO", "許銀川", "许 银川", "?", ""}));
  EXPECT_EQ(sorted_values("Red", values, true),
            (Strings{"許銀川", "许 银川", "Bo", "BO", "?", ""}));
  EXPECT_EQ(sorted_values("Date", {"????.??.??", "spring", "1990"}, true),
            (Strings{"1990", "spring", "????.??.??"}));
}

TEST(Keys, AreATagTheYearOrThePlies) {
  Game game = read_one("[Date \"1990年1月\"][Red \" Ann \"][Site \"?\"] h2e2 h9g7 *");
  for (const auto& [key, value] :
       {std::pair("year", "1990"), {"PLIES", "2"}, {"red", "Ann"}, {"Site", ""}, {"x", ""}})
    EXPECT_EQ(key_value(game, key), value) << key;
  game.tags = {{"Date", "02-08-14"}};
  EXPECT_EQ(key_value(game, "year"), "");
  game.tags = {{"Date", "1990"}, {"Year", "Horse"}};
  EXPECT_EQ(key_value(game, "year"), "Horse");
  game.tags = {{"Red", "\xFF"}};
  EXPECT_THROW(static_cast<void>(key_value(game, "Red")), std::invalid_argument);
}

TEST(Keys, BecomeHarmlessFileNames) {
  for (const auto& [value, name] : {std::pair("../x", "_._x"),
                                    {"1/2-1/2", "1_2-1_2"},
                                    {"-rf a\\b:\x1B.", "_rf a_b___"},
                                    {"..", "unknown"},
                                    {"五羊杯 1990.1", "五羊杯 1990.1"}})
    EXPECT_EQ(file_name_for(value), name);
  EXPECT_EQ(file_name_for(repeated("棋", 200)), repeated("棋", 50));
}

}  // namespace
}  // namespace xiangqi::testing
