// A date is parsed in two stages. `split_date` splits the text into numbers and month names, and
// `DateReader` then finds the dates that those fields can mean.
#include "search/dates.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// What stands between two fields of a date. `kUpTo` is a range sign such as "~" or "to". If
/// several separators stand together, the one that is latest in this list counts.
enum class Separator : std::uint8_t { kNone, kSpace, kDot, kSlash, kDash, kUpTo, kWords };

/// One number or month name in a date.
struct DateField {
  int value = 0;
  std::size_t digits = 0;
  /// The value is unknown: "??", "xx", or a word such as 日 without its number.
  bool is_blank = false;
  /// What a neighbouring word says that the field is: 'y', 'm' or 'd' for a year, month or day, 'D'
  /// for a decade, or 'C' for a century. It is 0 if there is no such word.
  char role = 0;
  Separator before = Separator::kNone;
};

/// The numbers and month names that `split_date` found in a text.
struct DateFields {
  std::vector<DateField> fields;  ///< At most about eight fields, stopping at a time of day.
  /// True if the text also has words, a range sign, a time of day or too many fields.
  bool has_other_text = false;
};

/// A word that gives the number beside it a `DateField::role`.
struct RoleWord {
  std::string_view word;
  char role;
};
// These words are matched against lower-case text without accents. The role 'R' is a year of the
// Republic of China, as used in Taiwan.
constexpr auto kWordsBefore = std::to_array<RoleWord>({{"thap nien ", 'D'},
                                                       {"thap ky ", 'D'},
                                                       {"nhung nam ", 'D'},
                                                       {"nam ", 'y'},
                                                       {"thang ", 'm'},
                                                       {"ngay ", 'd'},
                                                       {"民國", 'R'},
                                                       {"民国", 'R'}});
/// The Chinese words that follow a number and give its role, as 年 does in 1990年.
constexpr auto kWordsAfter = std::to_array<RoleWord>({{"年代", 'D'},
                                                      {"世纪", 'C'},
                                                      {"世紀", 'C'},
                                                      {"年", 'y'},
                                                      {"月", 'm'},
                                                      {"日", 'd'},
                                                      {"号", 'd'},
                                                      {"號", 'd'}});
/// The suffixes of English numbers that mark a day, as in "3rd", or a decade, as in "1980s".
constexpr auto kEnglishEndings =
    std::to_array<RoleWord>({{"st", 'd'}, {"nd", 'd'}, {"rd", 'd'}, {"th", 'd'}, {"s", 'D'}});

std::string_view leading_letters(std::string_view text) {
  return {text.begin(), std::find_if_not(text.begin(), text.end(), is_letter<char>)};
}

/// Removes one of the words, and any spaces before it, from the front of the text. Returns the
/// word's role, or 0 if the text begins with none of the words.
char take_role(std::string_view& text, std::span<const RoleWord> words) {
  const std::string_view rest = text.substr(skip_white(text, 0));
  for (const auto& [word, role] : words) {
    if (!rest.starts_with(word)) continue;
    text = rest.substr(word.size());
    return role;
  }
  return 0;
}

/// Takes the suffix of "3rd" or "1980s". Returns its role, 'd' for a day or 'D' for a decade, or 0.
char take_day_or_decade_suffix(std::string_view& text) {
  for (const auto& [word, role] : kEnglishEndings) {
    if (leading_letters(text) != word) continue;
    text.remove_prefix(word.size());
    return role;
  }
  return 0;
}

std::optional<DateField> take_month_name(std::string_view& text) {
  constexpr auto kMonths = std::to_array<std::string_view>(
      {"january", "february", "march", "april", "may", "june", "july", "august", "september",
       "october", "november", "december"});
  const std::string_view word = leading_letters(text);
  for (std::size_t i = 0; i < kMonths.size() && word.size() >= 3; ++i) {
    if (!kMonths[i].starts_with(word)) continue;
    text.remove_prefix(word.size());
    return DateField{.value = static_cast<int>(i) + 1, .digits = 2, .role = 'm'};
  }
  return std::nullopt;
}

/// Removes a number from the front of the text: up to eight digits or Chinese numerals, or a run of
/// "?" or "x" that stands for an unknown number.
std::optional<DateField> take_date_number(std::string_view& text) {
  const std::size_t blanks = std::min(text.find_first_not_of("?x"), text.size());
  if (blanks > 0 && blanks >= leading_letters(text).size()) {
    text.remove_prefix(blanks);
    return DateField{.digits = blanks, .is_blank = true};
  }
  constexpr std::u32string_view kNumerals = U"〇一二三四五六七八九";
  std::string digits;
  for (Character c = character_at(text, 0);
       digits.size() < 8 && (is_digit(c.code) || is_one_of(kNumerals, c.code) || c.code == U'十');
       c = character_at(text, 0)) {
    const std::size_t digit = is_digit(c.code) ? c.code - '0' : kNumerals.find(c.code);
    digits += digit == kNotFound ? 't' : static_cast<char>('0' + digit);
    text.remove_prefix(c.size);
  }
  // 't' stands for 十, which implies a 1 if it comes first (十二 is 12) and a 0 if it comes last
  // (二十 is 20).
  if (digits.starts_with('t')) digits.insert(0, 1, '1');
  if (digits.ends_with('t')) digits += '0';
  if (digits.size() == 3 && digits[1] == 't') digits.erase(1, 1);
  const std::optional<int> value = parse_number(digits);
  return value ? std::optional(DateField{*value, digits.size()}) : std::nullopt;
}

/// Removes one field from the front of the text: a month's name, or a number with any word before
/// or after it that gives its role.
std::optional<DateField> take_date_field(std::string_view& text) {
  constexpr int kYearBeforeRepublic = 1911;
  if (const std::optional<DateField> month = take_month_name(text)) return month;
  std::string_view rest = text;
  const char before = take_role(rest, kWordsBefore);
  if (before != 0) rest = trim_ascii(rest);
  const std::optional<DateField> number = take_date_number(rest);
  char after = take_role(rest, kWordsAfter);
  if (number && after == 0) after = take_day_or_decade_suffix(rest);
  // A word without a number is still a field, as in the partly filled form "1979年2月 日".
  if (!number && after == 0) return std::nullopt;
  text = rest;
  DateField field = number.value_or(DateField{.is_blank = true});
  field.role = after != 0 ? after : before;
  if (before == 'R' && field.value > 0 && field.digits <= 3)
    field = {.value = field.value + kYearBeforeRepublic, .digits = 4, .role = 'y'};
  return field;
}

/// Removes a word in Latin letters, or else one character, and returns what kind of separator it
/// is.
Separator take_separator(std::string_view& text) {
  const Character next = character_at(text, 0);
  const std::string_view word = leading_letters(text);
  text.remove_prefix(std::max(next.size, word.size()));
  if (is_one_of(U" \t,", next.code) || word == "of") return Separator::kSpace;
  if (is_one_of(U".、。·", next.code)) return Separator::kDot;
  if (next.code == '/') return Separator::kSlash;
  if (next.code == '-') return Separator::kDash;
  const bool is_up_to = is_one_of(U"~〜至到", next.code) || word == "to" || word == "den";
  return is_up_to ? Separator::kUpTo : Separator::kWords;
}

/// Normalises a date's text: lower case, no accents, and one spelling for each Chinese numeral.
std::string normalised_date_text(std::string_view date) {
  if (is_ascii(date)) return lower_case(date);
  std::string plain = has_accents(date) ? without_accents(folded(date)) : lower_case(folded(date));
  for (const auto& [from, to] :
       {std::pair{"元月", "1月"}, {"零", "〇"}, {"○", "〇"}, {"廿", "二十"}}) {
    if (contains(plain, from)) plain = replaced(plain, from, to);
  }
  return plain;
}

DateFields split_date(std::string_view date) {
  constexpr std::size_t kMaxFields = 8;
  const std::string plain = normalised_date_text(date);
  DateFields split;
  Separator before = Separator::kNone;
  std::string_view text = trim_ascii(plain);
  while (!text.empty() && split.fields.size() < kMaxFields) {
    std::optional<DateField> field = take_date_field(text);
    if (!field) {
      before = std::max(before, take_separator(text));
      split.has_other_text = split.has_other_text || before >= Separator::kUpTo;
      continue;
    }
    // A number before a colon is an hour.
    if (text.starts_with(':')) break;
    field->before = std::exchange(before, Separator::kNone);
    // A month of six digits, as in 199510月9日, is a year and a month with the 年 left out.
    if (field->role == 'm' && field->digits == 6) {
      split.fields.push_back({field->value / 100, 4, false, 'y', field->before});
      field = DateField{field->value % 100, 2, false, 'm'};
    }
    split.fields.push_back(*field);
  }
  split.has_other_text = split.has_other_text || !text.empty();
  return split;
}

using Fields = std::span<const DateField>;

/// Passed as "today" to a `DateReader` that is to accept dates in the future.
constexpr std::chrono::sys_days kEndOfTime = std::chrono::year(2999) / 12 / 31;

/// One interpretation of a date. An unknown part is 0.
struct CalendarDate {
  int year = 0;
  int month = 0;
  int day = 0;
  friend bool operator==(const CalendarDate&, const CalendarDate&) = default;
};

/// The first day that a date can mean. An unknown year is taken as a leap year, and an unknown
/// month as January, so that every day that could exist is valid.
std::chrono::year_month_day first_day_of(CalendarDate date) {
  return std::chrono::year(date.year != 0 ? date.year : 2000) / std::max(date.month, 1) /
         std::max(date.day, 1);
}

/// The first and last day that the date can mean: one day, a whole month or a whole year.
DateRange range_of(CalendarDate date) {
  const int year = date.year * 10000;
  if (date.month == 0) return {year + 101, year + 1231};
  const int month = year + date.month * 100;
  if (date.day != 0) return {month + date.day, month + date.day};
  const auto last = std::chrono::year(date.year) / date.month / std::chrono::last;
  return {month + 1, month + static_cast<int>(static_cast<unsigned>(last.day()))};
}

/// The smallest range that covers all the dates, or nothing if any of them lacks a year.
std::optional<DateRange> range_of_all(std::span<const CalendarDate> readings) {
  std::optional<DateRange> all;
  for (const CalendarDate date : readings) {
    if (date.year == 0) return std::nullopt;
    const DateRange range = range_of(date);
    all = DateRange{std::min(range.earliest, all.value_or(range).earliest),
                    std::max(range.latest, all.value_or(range).latest)};
  }
  return all;
}

/// The date in PGN's form, such as "1990.01.??".
std::string standard_text(CalendarDate date) {
  const auto part = [](int value, std::size_t width) {
    return value != 0 ? fmt::format("{:0{}}", value, width) : std::string(width, '?');
  };
  return part(date.year, 4) + '.' + part(date.month, 2) + '.' + part(date.day, 2);
}

/// Whether the fields can form a single date. They cannot if words or a range sign separate them,
/// or if only some of the separators are dashes, as in the range 1989.5-6.
bool belong_together(Fields fields) {
  const Fields later = fields.subspan(1);
  const auto dashes = std::count_if(later.begin(), later.end(), [](const DateField& field) {
    return field.before == Separator::kDash;
  });
  return (dashes == 0 || dashes == std::ssize(later)) &&
         std::none_of(later.begin(), later.end(),
                      [](const DateField& field) { return field.before >= Separator::kUpTo; });
}

/// Whether the fields are a year and the last two digits of the next year, as in 2010/11.
bool may_be_season(Fields fields) {
  return fields.size() == 2 && fields[0].digits == 4 && fields[0].value != 0 &&
         fields[0].role == 0 && fields[1].digits == 2 && fields[1].role == 0 &&
         !fields[1].is_blank &&
         (fields[1].before == Separator::kSlash || fields[1].before == Separator::kDash) &&
         fields[1].value == (fields[0].value + 1) % 100;
}

/// Whether the text is a PGN date with a partly known year, such as 19??.??.??. A `DateField`
/// cannot represent such a year.
bool is_standard_with_part_of_year(std::string_view text) {
  return text.size() == 10 && text.ends_with("?.??.??") &&
         text.find_first_not_of("0123456789?") == 4;
}

/// Interprets the fields of a date, rejecting interpretations that lie in the future.
class DateReader {
 public:
  explicit DateReader(std::chrono::sys_days today) : today_(today) {}

  /// Every way to interpret all of these fields as one date.
  [[nodiscard]] std::vector<CalendarDate> readings(Fields fields) const {
    std::vector<CalendarDate> found;
    if (fields.empty() || !belong_together(fields)) return found;
    const auto add = [&](Fields parts, std::string_view order) {
      const std::optional<CalendarDate> date = in_order(parts, order);
      if (date && std::find(found.begin(), found.end(), *date) == found.end())
        found.push_back(*date);
    };
    for (const std::string_view order : {"y", "ym", "my", "ymd", "dmy", "mdy"}) add(fields, order);
    // A month and a day without a year are accepted only if words mark them, because two bare
    // numbers could mean anything.
    if (fields.front().role == 'm' && fields.back().role == 'd') add(fields, "md");
    if (fields.size() > 1 || fields[0].role != 0 || fields[0].is_blank) return found;
    const int all = fields[0].value;
    const DateField middle{all / 100 % 100, 2};
    const DateField last{all % 100, 2};
    if (fields[0].digits == 8) add(std::array{DateField{all / 10000, 4}, middle, last}, "ymd");
    if (fields[0].digits == 6) add(std::array{DateField{all / 10000, 2}, middle, last}, "ymd");
    if (fields[0].digits == 6) add(std::array{DateField{all / 100, 4}, last}, "ym");
    return found;
  }

  /// Finds a range in text that is not a single date. The range is a decade, or else the first date
  /// in the text, extended by any range that the date is part of.
  [[nodiscard]] std::optional<DateRange> find_range(Fields fields) const {
    for (std::size_t first = 0; first < fields.size(); ++first) {
      if (fields[first].role == 'D') return decade(fields.first(first + 1));
      const DateAtFront found = date_at_front(fields.subspan(first));
      std::optional<DateRange> range = range_of_all(found.readings);
      if (!range) continue;
      // In "1-3 May 1990" and "May-June 1990" the date that was found is the end of a range, so
      // move the start back to the beginning of the month or year.
      if (first > 0 && is_range_sign(fields[first].before)) {
        const CalendarDate end = found.readings[0];
        const bool follows_a_day = first == 1 && fields[0].role != 'm' && end.day != 0;
        range->earliest =
            std::min(range->earliest, range_of({end.year, follows_a_day ? end.month : 0}).earliest);
      }
      if (const auto end = end_of_range(found.readings[0], fields.subspan(first + found.fields)))
        range->latest = std::max(range->latest, end->latest);
      return range;
    }
    return std::nullopt;
  }

 private:
  /// The interpretations of the date that some fields begin with, and how many fields that date
  /// takes.
  struct DateAtFront {
    std::vector<CalendarDate> readings;
    std::size_t fields = 0;
  };

  static bool is_range_sign(Separator sign) {
    return sign == Separator::kDash || sign == Separator::kUpTo;
  }

  /// Whether the date is still to come. One extra day is allowed, because China's date is a day
  /// ahead of UTC for a third of each day.
  [[nodiscard]] bool is_future(CalendarDate date) const {
    return std::chrono::sys_days(first_day_of(date)) >
           today_ + std::chrono::days(date.day != 0 ? 1 : 0);
  }

  /// Interprets the fields in an order such as "dmy". Returns nothing if that gives no valid date.
  [[nodiscard]] std::optional<CalendarDate> in_order(Fields fields, std::string_view order) const {
    if (fields.size() != order.size()) return std::nullopt;
    CalendarDate date;
    for (std::size_t i = 0; i < order.size(); ++i) {
      if (fields[i].role != 0 && fields[i].role != order[i]) return std::nullopt;
      if (order[i] == 'y') continue;
      if (fields[i].digits > 2) return std::nullopt;
      (order[i] == 'm' ? date.month : date.day) = fields[i].value;
    }
    if (!first_day_of(date).ok()) return std::nullopt;
    const std::size_t place = order.find('y');
    if (place == std::string_view::npos) return date;
    const std::optional<int> year = year_in(fields, place, date);
    date.year = year.value_or(0);
    return year && first_day_of(date).ok() && (year == 0 || !is_future(date)) ? std::optional(date)
                                                                              : std::nullopt;
  }

  /// Interprets the field at `place` as a year. Returns 0 for an unknown year, and nothing if the
  /// field cannot be a year.
  [[nodiscard]] std::optional<int> year_in(Fields fields, std::size_t place,
                                           CalendarDate date) const {
    const DateField& year = fields[place];
    if (year.digits == 0 || year.digits == 4)
      return year.value == 0 || year.value >= 1000 ? std::optional(year.value) : std::nullopt;
    // A two-digit year needs a clear position. In ??.05.12 nothing shows which field is the year,
    // and 10-11年 is a range of two years.
    const bool has_blank = std::any_of(fields.begin(), fields.end(), [](const DateField& field) {
      return field.is_blank && field.role == 0;
    });
    const bool has_its_place = fields.size() == 3 || (year.role == 'y' && fields[0].role != 0);
    if (year.digits != 2 || year.is_blank || has_blank || !has_its_place) return std::nullopt;
    date.year = 2000 + year.value;
    return is_future(date) ? date.year - 100 : date.year;
  }

  /// The longest date that the fields begin with. If the day is impossible, the month and year
  /// remain.
  [[nodiscard]] DateAtFront date_at_front(Fields fields) const {
    for (std::size_t count = std::min<std::size_t>(fields.size(), 3); count > 0; --count) {
      std::vector<CalendarDate> found = readings(fields.first(count));
      if (!found.empty()) return {std::move(found), count};
      // If these fields fail only for being in the future, do not fall back on a shorter date.
      if (!DateReader(kEndOfTime).readings(fields.first(count)).empty()) break;
    }
    return {};
  }

  /// Reads the end of a range from the fields that follow its start. The end is a whole second
  /// date, or only the parts that differ from `start`, as in 1990.5.1-3.
  [[nodiscard]] std::optional<DateRange> end_of_range(CalendarDate start, Fields rest) const {
    if (rest.empty() || rest[0].is_blank) return std::nullopt;
    const bool joins_years = start.month == 0 && rest[0].before == Separator::kSlash;
    if (!is_range_sign(rest[0].before) && !joins_years) return std::nullopt;
    if (rest[0].digits >= 4) return range_of_all(date_at_front(rest).readings);
    const bool has_two = rest.size() > 1 && rest[1].before < Separator::kUpTo;
    CalendarDate end = start;
    if (start.day != 0) {
      end.month = has_two ? rest[0].value : start.month;
      end.day = rest[has_two ? 1 : 0].value;
      end.year += end.month < start.month ? 1 : 0;
    } else if (start.month != 0) {
      end.month = rest[0].value;
      end.year += end.month < start.month ? 1 : 0;
    } else {
      constexpr int kLongestSpan = 20;
      end.year += (rest[0].value + 100 - start.year % 100) % 100;
      if (has_two || end.year > start.year + kLongestSpan) return std::nullopt;
    }
    const bool fits = rest[0].digits <= 2 && end.day <= 31 && first_day_of(end).ok();
    return fits ? std::optional(range_of(end)) : std::nullopt;
  }

  /// The range of a decade, which is the last field. A century may precede it, as in 20世纪80年代.
  [[nodiscard]] std::optional<DateRange> decade(Fields fields) const {
    const DateField& field = fields.back();
    if (field.is_blank || (field.digits != 2 && field.digits != 4)) return std::nullopt;
    int first = field.digits == 4 ? field.value : 1900 + field.value;
    int last = first;
    if (field.digits == 2 && fields.size() > 1 && fields[fields.size() - 2].role == 'C') {
      // In 上世纪 ("last century") the century has no number, so the default of the 1900s stays.
      const DateField& century = fields[fields.size() - 2];
      if (!century.is_blank && century.digits == 2)
        first = last = (century.value - 1) * 100 + field.value;
    } else if (field.digits == 2 && !is_future({first + 100})) {
      last += 100;
    }
    if (first < 1000 || is_future({first})) return std::nullopt;
    return DateRange{range_of({first}).earliest, range_of({last + 9}).latest};
  }

  std::chrono::sys_days today_;
};

}  // namespace

std::chrono::sys_days current_day() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

ParsedDate parse_date(std::string_view text, std::chrono::sys_days today) {
  if (is_standard_with_part_of_year(text)) return {ParsedDate::kClear, std::string(text)};
  const DateReader reader(today);
  const auto [fields, has_other_text] = split_date(text);
  std::vector<CalendarDate> readings;
  if (!has_other_text) readings = reader.readings(fields);
  if (may_be_season(fields) && !reader.readings(Fields(fields).first(1)).empty()) {
    const DateRange years{range_of({fields[0].value}).earliest,
                          range_of({fields[0].value + 1}).latest};
    return {readings.empty() ? ParsedDate::kNotPlain : ParsedDate::kAmbiguous, "", years};
  }
  if (readings.empty()) return {ParsedDate::kNotPlain, "", reader.find_range(fields)};
  if (readings.size() > 1) return {ParsedDate::kAmbiguous, "", range_of_all(readings)};
  return {ParsedDate::kClear, standard_text(readings[0]), range_of_all(readings)};
}

std::optional<DateRange> parse_date_limit(std::string_view text) {
  const auto [fields, has_other_text] = split_date(text);
  const bool has_full_year = std::any_of(fields.begin(), fields.end(), [](const DateField& field) {
    return field.digits == 4 || field.digits == 8;
  });
  if (has_other_text || !has_full_year) return std::nullopt;
  const std::vector<CalendarDate> readings = DateReader(kEndOfTime).readings(fields);
  return readings.size() == 1 ? range_of_all(readings) : std::nullopt;
}

}  // namespace xiangqi
