#include "search/dates.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// A run of digits or Chinese numerals, with the characters on either side; 0 at an end.
struct DatePart {
  int value = 0;
  int digits = 0;
  char32_t before = 0;
  char32_t after = 0;
};

/// Adds a digit, or 十 if there is none. 一九九〇 goes digit by digit, but in 二十五 the 五 only
/// fills the units that 十 left.
void extend(DatePart& number, std::size_t digit, bool after_ten) {
  if (digit == kNotFound) {
    number.value = std::max(number.value, 1) * 10;
    number.digits = std::max(number.digits + 1, 2);
    return;
  }
  number.value = number.value * (after_ten ? 1 : 10) + static_cast<int>(digit);
  number.digits += after_ten ? 0 : 1;
}

/// The first few numbers on the first line. 元月 is January.
std::vector<DatePart> numbers_in(std::string_view date) {
  constexpr std::u32string_view kNumerals = U"〇一二三四五六七八九";
  const std::string text =
      replaced(replaced(replaced(line_at(date, 0), "元月", "1月"), "零", "〇"), "○", "〇");
  std::vector<DatePart> numbers;
  bool inside = false;
  char32_t previous = 0;
  for (std::size_t offset = 0; offset < text.size() && numbers.size() < 8;) {
    const Character c = folded_at(text, offset);
    offset += c.size;
    const std::size_t digit = is_digit(c.code) ? c.code - '0' : kNumerals.find(c.code);
    const bool numeric = digit != kNotFound || c.code == U'十';
    if (numeric && !inside) numbers.push_back({0, 0, previous, 0});
    if (!numeric && inside) numbers.back().after = c.code;
    if (numeric && numbers.back().digits < 8) extend(numbers.back(), digit, previous == U'十');
    inside = numeric;
    previous = c.code;
  }
  return numbers;
}

bool is_day(int year, int month, int day) {
  return month >= 1 && month <= 12 && day >= 1 && day <= 31 &&
         (std::chrono::year(year) / month / day).ok();
}

int last_day(int year, int month) {
  return static_cast<int>(
      static_cast<unsigned>((std::chrono::year(year) / month / std::chrono::last).day()));
}

/// Parts that are missing or impossible widen the range.
DateRange range_of(int year, int month, int day) {
  if (month < 1 || month > 12) return {year * 10000 + 101, year * 10000 + 1231};
  const int base = year * 10000 + month * 100;
  return is_day(year, month, day) ? DateRange{base + day, base + day}
                                  : DateRange{base + 1, base + last_day(year, month)};
}

/// The smallest range that holds every way to read a date.
class Readings {
 public:
  void add(DateRange range) {
    range_ = range_ ? DateRange{std::min(range_->earliest, range.earliest),
                                std::max(range_->latest, range.latest)}
                    : range;
  }
  void add_if_day(int year, int month, int day) {
    if (is_day(year, month, day)) add(range_of(year, month, day));
  }
  [[nodiscard]] std::optional<DateRange> range() const { return range_; }

 private:
  std::optional<DateRange> range_;
};

/// 1990.1.2, perhaps with the last day of an event after a dash.
std::optional<DateRange> year_first(int year, const std::vector<DatePart>& numbers) {
  // A number before a colon is an hour, and no part of the date.
  const auto part = [&](std::size_t i) {
    return i < numbers.size() && numbers[i].after != ':' ? numbers[i].value : 0;
  };
  // In 1990.??.02 the second number is not the month.
  const bool month_unknown =
      numbers.size() == 2 && numbers[0].after != U'年' && numbers[1].before != numbers[0].after;
  Readings readings;
  readings.add(range_of(year, month_unknown ? 0 : part(1), part(2)));
  const auto is_dash = [](char32_t c) { return c == '-' || c == '~' || c == U'至'; };
  if (part(3) != 0 && is_dash(numbers[3].before)) {
    if (part(4) != 0) readings.add_if_day(year, part(3), part(4));
    if (part(4) == 0 && part(3) > part(2)) readings.add_if_day(year, part(1), part(3));
  }
  return readings.range();
}

/// 02-08-14 may begin with its year, its day or its month.
std::optional<DateRange> year_unclear(const std::vector<DatePart>& numbers) {
  const int first = numbers[0].value;
  const int second = numbers[1].value;
  const DatePart third = numbers[2];
  Readings readings;
  if (numbers[0].digits == 2 && third.digits <= 2)
    readings.add_if_day(full_year(first), second, third.value);
  if (third.digits == 2 || third.digits == 4) {
    const int year = third.digits == 4 ? third.value : full_year(third.value);
    readings.add_if_day(year, second, first);
    readings.add_if_day(year, first, second);
  }
  return readings.range();
}

}  // namespace

std::optional<DateRange> read_date(std::string_view text) {
  const std::vector<DatePart> numbers = numbers_in(text);
  if (numbers.empty()) return std::nullopt;
  const DatePart first = numbers[0];
  // Taiwan counts years from 1912.
  if (first.after == U'年' && first.digits <= 3 &&
      (contains(text, "民國") || contains(text, "民国")))
    return year_first(first.value + 1911, numbers);
  if (first.digits == 4 && is_year(first.value)) return year_first(first.value, numbers);
  if (first.digits == 2 && first.after == U'年') return year_first(full_year(first.value), numbers);
  if (first.digits == 8 && is_year(first.value / 10000))
    return range_of(first.value / 10000, first.value / 100 % 100, first.value % 100);
  if (first.digits == 6) {
    // Either yyyymm or yymmdd.
    Readings readings;
    if (is_year(first.value / 100) && is_day(2000, first.value % 100, 1))
      readings.add(range_of(first.value / 100, first.value % 100, 0));
    readings.add_if_day(full_year(first.value / 10000), first.value / 100 % 100, first.value % 100);
    return readings.range();
  }
  if (first.digits <= 2 && first.after != U'月' && numbers.size() >= 3) {
    if (const std::optional<DateRange> range = year_unclear(numbers)) return range;
  }
  // "2 January 1990" at least has a year.
  const auto year = std::find_if(numbers.begin(), numbers.end(), [](const DatePart& number) {
    return number.digits == 4 && is_year(number.value);
  });
  return year == numbers.end() ? std::nullopt : std::optional(range_of(year->value, 0, 0));
}

std::optional<DateRange> parse_exact_date(std::string_view text) {
  std::vector<DatePart> numbers = numbers_in(text);
  const std::string plain =
      replaced(replaced(replaced(folded(text), "年", "."), "月", "."), "日", "");
  if (numbers.empty() || numbers.size() > 3 ||
      plain.find_first_not_of("0123456789.-/ ") != kNotFound)
    return std::nullopt;
  if (std::count_if(plain.begin(), plain.end(), is_digit<char>) > 8) return std::nullopt;
  if (const int all = numbers[0].value; numbers[0].digits == 8)
    numbers = {{all / 10000, 4}, {all / 100 % 100}, {all % 100}};
  const auto part = [&](std::size_t i, int missing) {
    return i < numbers.size() ? numbers[i].value : missing;
  };
  if (numbers[0].digits != 4 || !is_day(part(0, 0), part(1, 1), part(2, 1))) return std::nullopt;
  return range_of(part(0, 0), part(1, 0), part(2, 0));
}

}  // namespace xiangqi
