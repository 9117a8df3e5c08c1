#include "collection/standard_date.hpp"

#include <map>

#include <gtest/gtest.h>

namespace xiangqi::testing {
namespace {

TEST(StandardDates, ADateWithOneReadingIsRewritten) {
  for (const auto& [text, date] :
       std::map<std::string, std::string>{{"1990年1月2日", "1990.01.02"},
                                          {" 1990-1-2 ", "1990.01.02"},
                                          {"１９９１年８月", "1991.08.??"},
                                          {"一九九〇年十二月二十五日", "1990.12.25"},
                                          {"1982年元月十号", "1982.01.10"},
                                          {"民國79年3月4日", "1990.03.04"},
                                          {"1979年2月 日", "1979.02.??"},
                                          {"1987年11月xx日", "1987.11.??"},
                                          {"11月9日", "????.11.09"},
                                          {"2001。3。", "2001.03.??"},
                                          {"19810505", "1981.05.05"},
                                          {"1985", "1985.??.??"},
                                          {"81-1-16", "1981.01.16"},
                                          {"10/13/1996", "1996.10.13"},
                                          {"9-9-2009", "2009.09.09"},
                                          {"Jan 2, 1990", "1990.01.02"},
                                          {"ngày 2 tháng 1 năm 1990", "1990.01.02"},
                                          {"1990.??.02", "1990.??.02"},
                                          {"19??.??.??", "19??.??.??"},
                                          {"????.??.??", "????.??.??"}}) {
    EXPECT_EQ(standard_date(text).text, date) << text;
    EXPECT_EQ(standard_date(date).text, date);
  }
}

TEST(StandardDates, AnyOtherIsLeft) {
  for (const char* text : {"4/7/1994", "02-04-07", "200112"})
    EXPECT_EQ(standard_date(text).kind, StandardDate::kAmbiguous) << text;
  for (const char* text : {"1989.5.1——15", "1981年-2001年", "1990-91", "1995年10月9日晚",
                           "2011-10-22 13:00", "7.13", "1990.2.30", "1990.13.1", "994年12月27日",
                           "1989年春", "??.05.12", "1990年年", "soon", "日"})
    EXPECT_EQ(standard_date(text).kind, StandardDate::kNotPlain) << text;
}

}  // namespace
}  // namespace xiangqi::testing
