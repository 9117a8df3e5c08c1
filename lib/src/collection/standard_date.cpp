#include "collection/standard_date.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "search/dates.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

constexpr int kYearBeforeRepublic = 1911;

struct DateField {
  int value = 0;  // 0 is unknown.
  std::size_t digits = 0;
  char role = 0;  // 'y', 'm' or 'd', if a word says which.
};

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

void skip_date_signs(std::string_view& text) {
  for (Character c = character_at(text, 0); is_one_of(U" .-/,、。·", c.code);
       c = character_at(text, 0))
    text.remove_prefix(c.size);
}

std::optional<DateField> take_month_name(std::string_view& text) {
  constexpr auto kMonths = std::to_array<std::string_view>(
      {"january", "february", "march", "april", "may", "june", "july", "august", "september",
       "october", "november", "december"});
  const std::string_view word(text.begin(),
                              std::find_if_not(text.begin(), text.end(), is_letter<char>));
  for (std::size_t i = 0; i < kMonths.size() && word.size() >= 3; ++i) {
    if (kMonths[i].starts_with(word) && take_prefix(text, word))
      return DateField{static_cast<int>(i) + 1, 2, 'm'};
  }
  return std::nullopt;
}

/// Digits, Chinese numerals, or the signs for an unknown part.
std::optional<DateField> take_date_number(std::string_view& text) {
  if (const std::size_t unknown = std::min(text.find_first_not_of("?x"), text.size());
      unknown > 0) {
    text.remove_prefix(unknown);
    return DateField{0, unknown};
  }
  constexpr std::u32string_view kNumerals = U"〇一二三四五六七八九";
  std::string digits;
  for (Character c = character_at(text, 0);
       is_digit(c.code) || is_one_of(kNumerals, c.code) || c.code == U'十';
       c = character_at(text, 0)) {
    const std::size_t digit = is_digit(c.code) ? c.code - '0' : kNumerals.find(c.code);
    digits += digit == kNotFound ? 't' : static_cast<char>('0' + digit);
    text.remove_prefix(c.size);
  }
  // 十 stands for the 1 before it and the 0 after it that are not written.
  if (digits.starts_with('t')) digits.insert(0, 1, '1');
  if (digits.ends_with('t')) digits += '0';
  if (digits.size() == 3 && digits[1] == 't') digits.erase(1, 1);
  const std::optional<int> value = parse_number(digits);
  return value ? std::optional(DateField{*value, digits.size()}) : std::nullopt;
}

/// A number with the word, before or after it, that says which part it is.
std::optional<DateField> take_date_field(std::string_view& text) {
  if (const std::optional<DateField> month = take_month_name(text)) return month;
  const auto take_role = [&](std::string_view year, std::string_view month, std::string_view day) {
    if (take_prefix(text, year)) return 'y';
    if (take_prefix(text, month)) return 'm';
    return take_prefix(text, day) ? 'd' : '\0';
  };
  const char before = take_role("năm ", "tháng ", "ngày ");
  const std::optional<DateField> number = take_date_number(text);
  text = trim_ascii(text);
  const char after = take_role("年", "月", "日");
  // A form that was not filled in, as in 1979年2月 日, has only the word.
  if (!number && after == '\0') return std::nullopt;
  DateField field = number.value_or(DateField());
  field.role = after != '\0' ? after : before;
  return field;
}

/// None if there is anything else in the text.
std::vector<DateField> date_fields(std::string_view date) {
  std::string plain = case_folded(folded(date));
  for (const auto& [from, to] : {std::pair{"元月", "1月"},
                                 {"零", "〇"},
                                 {"○", "〇"},
                                 {"号", "日"},
                                 {"號", "日"},
                                 {"廿", "二十"},
                                 {"民国", "民國"}})
    plain = replaced(plain, from, to);
  std::string_view text = trim_ascii(plain);
  const bool republic = take_prefix(text, "民國");
  std::vector<DateField> fields;
  for (text = trim_ascii(text); !text.empty(); skip_date_signs(text)) {
    const std::optional<DateField> field = take_date_field(text);
    if (!field || fields.size() == 3) return {};
    fields.push_back(*field);
  }
  if (republic && (fields.empty() || fields[0].value == 0 || fields[0].digits > 3)) return {};
  if (republic) fields[0] = {fields[0].value + kYearBeforeRepublic, 4, 'y'};
  return fields;
}

/// The date, if the fields can have these roles.
std::optional<std::string> date_in_order(const std::vector<DateField>& fields,
                                         std::string_view order) {
  if (fields.size() != order.size()) return std::nullopt;
  int year = 0;
  int month = 0;
  int day = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const DateField field = fields[i];
    if (field.role != '\0' && field.role != order[i]) return std::nullopt;
    if (order[i] != 'y') {
      if (field.digits > 2) return std::nullopt;
      (order[i] == 'm' ? month : day) = field.value;
    } else if (field.digits == 2 && (order.size() == 3 || field.role == 'y')) {
      year = full_year(field.value);
    } else if (field.digits == 4 && (field.value == 0 || is_year(field.value))) {
      year = field.value;
    } else if (field.digits != 0) {
      return std::nullopt;
    }
  }
  // An unknown year may be a leap year, and an unknown month a long one.
  const std::chrono::year_month_day test =
      std::chrono::year(year != 0 ? year : 2000) / std::max(month, 1) / std::max(day, 1);
  if (!test.ok()) return std::nullopt;
  const auto part = [](int value, std::size_t width) {
    return value != 0 ? fmt::format("{:0{}}", value, width) : std::string(width, '?');
  };
  return part(year, 4) + '.' + part(month, 2) + '.' + part(day, 2);
}

std::set<std::string> date_readings(const std::vector<DateField>& fields) {
  std::set<std::string> readings;
  const auto add = [&](const std::vector<DateField>& parts, std::string_view order) {
    if (const std::optional<std::string> date = date_in_order(parts, order)) readings.insert(*date);
  };
  for (const std::string_view order : {"y", "ym", "my", "ymd", "dmy", "mdy"}) add(fields, order);
  // Two bare numbers could be anything.
  if (!fields.empty() && fields.front().role == 'm' && fields.back().role == 'd') add(fields, "md");
  if (fields.size() == 1 && fields[0].role == '\0') {
    const int all = fields[0].value;
    const DateField middle{all / 100 % 100, 2};
    const DateField last{all % 100, 2};
    if (fields[0].digits == 8) add({{all / 10000, 4}, middle, last}, "ymd");
    if (fields[0].digits == 6) add({{all / 10000, 2}, middle, last}, "ymd");
    if (fields[0].digits == 6) add({{all / 100, 4}, last}, "ym");
  }
  return readings;
}

/// As in 19??.??.??, which the fields cannot hold.
bool is_standard_with_part_of_year(std::string_view text) {
  return text.size() == 10 && text.ends_with("?.??.??") &&
         text.find_first_not_of("0123456789?") == 4;
}

}  // namespace

StandardDate standard_date(std::string_view text) {
  if (is_standard_with_part_of_year(text)) return {StandardDate::kClear, std::string(text)};
  const std::vector<DateField> fields = date_fields(text);
  // In ??.05.12 nothing says where the year is, and it must not be taken for 00.
  const bool has_full_year =
      std::any_of(fields.begin(), fields.end(), [](DateField field) { return field.digits == 4; });
  const bool has_signs = folded(text).find_first_of("?xX") != kNotFound;
  if (has_signs && !has_full_year) return {};
  const std::set<std::string> readings = date_readings(fields);
  if (readings.size() == 1) return {StandardDate::kClear, *readings.begin()};
  return {readings.empty() ? StandardDate::kNotPlain : StandardDate::kAmbiguous};
}

}  // namespace xiangqi
