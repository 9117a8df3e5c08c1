#include "search/dates.hpp"

#include <map>

#include <gtest/gtest.h>

namespace xiangqi::testing {
namespace {

/// The first and last day that a date may mean, as in 19900102, if today is in the middle of 2026.
std::pair<int, int> days_of(const char* text) {
  const DateRange found =
      parse_date(text, std::chrono::year(2026) / 6 / 15).range.value_or(DateRange());
  return {found.earliest, found.latest};
}

TEST(Dates, AnUnambiguousDateIsRewritten) {
  for (const auto& [text, date] : std::map<std::string, std::string>{
           {"1990年1月2日", "1990.01.02"},   {" 1990-1-2 ", "1990.01.02"},
           {"１９９１年８月", "1991.08.??"}, {"一九九〇年十二月二十五日", "1990.12.25"},
           {"1982年元月十号", "1982.01.10"}, {"民國79年3月4日", "1990.03.04"},
           {"1979年2月 日", "1979.02.??"},   {"1987年11月xx日", "1987.11.??"},
           {"11月9日", "????.11.09"},        {"2001。3。", "2001.03.??"},
           {"19810505", "1981.05.05"},       {"199510月9日", "1995.10.09"},
           {"1985", "1985.??.??"},           {"81-1-16", "1981.01.16"},
           {"10/13/1996", "1996.10.13"},     {"9-9-2009", "2009.09.09"},
           {"Jan 2, 1990", "1990.01.02"},    {"ngày 2 tháng 1 năm 1990", "1990.01.02"},
           {"1990.??.02", "1990.??.02"},     {"19??.??.??", "19??.??.??"},
           {"????.??.??", "????.??.??"}}) {
    EXPECT_EQ(parse_date(text).standard, date) << text;
    EXPECT_EQ(parse_date(date).standard, date);
  }
}

TEST(Dates, AmbiguousAndIrregularDatesAreNotRewritten) {
  for (const char* text : {"4/7/1994", "02-04-07", "200112"})
    EXPECT_EQ(parse_date(text).kind, ParsedDate::kAmbiguous) << text;
  for (const char* text : {"1989.5.1——15", "1981年-2001年", "1990-91", "1995年10月9日晚",
                           "2011-10-22 13:00", "7.13", "1990.2.30", "1990.13.1", "994年12月27日",
                           "1989年春", "??.05.12", "1990年年", "soon", "日"})
    EXPECT_EQ(parse_date(text).kind, ParsedDate::kNotPlain) << text;
}

TEST(Dates, EachSpellingGivesTheRangeOfDaysThatItMeans) {
  for (const char* const day : {"1990年1月2日", "19900102", "90-1-2", "1990.01.02", "1990/1/2 ",
                                "1990-01-02 14:30", "1990、1、2", "19900102-9：00",
                                "1990年元月2日下午", "一九九〇年一月二日", "民國79年1月2日"}) {
    EXPECT_EQ(days_of(day), std::pair(19900102, 19900102)) << day;
  }
  for (const char* const year : {"1990", "1990年春", "1990.??.??", "1990.13.40"})
    EXPECT_EQ(days_of(year), std::pair(19900101, 19901231)) << year;
  for (const char* const none : {"", "????.??.??", "9月9日", "199年1月2日", "&nbsp;"})
    EXPECT_EQ(days_of(none), std::pair(0, 0)) << none;
  EXPECT_EQ(days_of("1992年2月"), std::pair(19920201, 19920229));
  EXPECT_EQ(days_of("1990年十二月二十五日"), std::pair(19901225, 19901225));
  EXPECT_EQ(days_of("2-8-2014"), std::pair(20140208, 20140802));
  EXPECT_EQ(days_of("24-12-2022"), std::pair(20221224, 20221224));
  EXPECT_EQ(days_of("1990年1月20日-25日"), std::pair(19900120, 19900125));
}

TEST(Dates, AMistypedLimitIsRefused) {
  for (const char* const text :
       {"yesterday", "1990-13", "1990-02-30", "90-1-2", "199", "1990-01-02x", ""})
    EXPECT_FALSE(parse_date_limit(text)) << text;
  EXPECT_EQ(parse_date_limit("1990年2月"), (DateRange{19900201, 19900228}));
  EXPECT_EQ(parse_date_limit("Feb 1990"), (DateRange{19900201, 19900228}));
  EXPECT_EQ(parse_date_limit("2010-11"), (DateRange{20101101, 20101130}));
  EXPECT_EQ(parse_date_limit("2999"), (DateRange{29990101, 29991231}));
}

TEST(Dates, MonthNamesAreRead) {
  for (const char* const text : {"2 Mar 1990", "March 2, 1990", "2nd of March 1990", "02-MAR-1990",
                                 "Fri, 2 Mar. 1990 10:00", "1990 Mar 2", "ngay 2 thang 3 nam 1990"})
    EXPECT_EQ(days_of(text), std::pair(19900302, 19900302)) << text;
  EXPECT_EQ(days_of("Sept 1990"), std::pair(19900901, 19900930));
}

TEST(Dates, ADateIsNeverReadAsBeingInTheFuture) {
  for (const char* const text :
       {"30年代", "三十年代初", "20世纪30年代", "上世紀30年代", "1930s", "thập niên 30"})
    EXPECT_EQ(days_of(text), std::pair(19300101, 19391231)) << text;
  EXPECT_EQ(days_of("20年代"), std::pair(19200101, 20291231));
  EXPECT_EQ(days_of("34年5月6日"), std::pair(19340506, 19340506));
  EXPECT_EQ(days_of("26年6月1日"), std::pair(20260601, 20260601));
  EXPECT_EQ(days_of("26年7月1日"), std::pair(19260701, 19260701));
  EXPECT_EQ(days_of("2026.06.16"), std::pair(20260616, 20260616));
  for (const char* const text : {"2027", "2091.01.02", "2026.06.17", "2026年7月", "2030年代"})
    EXPECT_EQ(days_of(text), std::pair(0, 0)) << text;
}

TEST(Dates, SeasonsAndRangesCoverAllTheirDaysAndAreNotRewritten) {
  for (const auto& [text, days] :
       std::map<std::string, std::pair<int, int>>{{"2010/11", {20100101, 20111231}},
                                                  {"2005-06", {20050101, 20061231}},
                                                  {"2012/13赛季", {20120101, 20131231}},
                                                  {"2010/11赛季", {20100101, 20111231}},
                                                  {"1999/00", {19990101, 20001231}},
                                                  {"2010-2012", {20100101, 20121231}},
                                                  {"1989.5-6", {19890501, 19890630}},
                                                  {"1989年5至6月", {19890501, 19890630}},
                                                  {"1989.12.28-1.3", {19891228, 19900103}},
                                                  {"1990-05-01~1990-05-03", {19900501, 19900503}},
                                                  {"2-3 May 1990", {19900501, 19900503}},
                                                  {"May 10-12", {0, 0}}}) {
    EXPECT_EQ(days_of(text.c_str()), days) << text;
    EXPECT_NE(parse_date(text).kind, ParsedDate::kClear) << text;
  }
  EXPECT_EQ(parse_date("2010.11").standard, "2010.11.??");
  EXPECT_EQ(parse_date("2010/05").standard, "2010.05.??");
}

}  // namespace
}  // namespace xiangqi::testing
