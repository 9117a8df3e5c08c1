#include "search/date_fields.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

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
constexpr auto kWordsAfter = std::to_array<RoleWord>({{"年代", 'D'},
                                                      {"世纪", 'C'},
                                                      {"世紀", 'C'},
                                                      {"年", 'y'},
                                                      {"月", 'm'},
                                                      {"日", 'd'},
                                                      {"号", 'd'},
                                                      {"號", 'd'}});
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

char take_english_ending(std::string_view& text) {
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
  if (number && after == 0) after = take_english_ending(rest);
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

std::string plain_date(std::string_view date) {
  if (is_ascii(date)) return lower_case(date);
  std::string plain = has_accents(date) ? without_accents(folded(date)) : lower_case(folded(date));
  for (const auto& [from, to] :
       {std::pair{"元月", "1月"}, {"零", "〇"}, {"○", "〇"}, {"廿", "二十"}}) {
    if (contains(plain, from)) plain = replaced(plain, from, to);
  }
  return plain;
}

}  // namespace

DateFields split_date(std::string_view date) {
  constexpr std::size_t kMostFields = 8;
  const std::string plain = plain_date(date);
  DateFields split;
  Separator before = Separator::kNone;
  std::string_view text = trim_ascii(plain);
  while (!text.empty() && split.fields.size() < kMostFields) {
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

}  // namespace xiangqi
