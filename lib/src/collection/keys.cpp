#include "collection/keys.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "names/search_form.hpp"
#include "search/dates.hpp"
#include "search/query.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// The first byte of a sort key, which puts dates before text, and placeholders last.
constexpr char kSortsAsDate = 'a';
constexpr char kSortsAsText = 'b';
constexpr char kSortsAsPlaceholder = 'c';

/// The year of the game's Date tag. Empty if the date gives no year or spans several years.
std::string year_of(const Game& game) {
  const std::optional<DateRange> date = parse_date(tag_to_search(game, "Date")).range;
  if (!date || date->earliest / 10000 != date->latest / 10000) return "";
  return std::to_string(date->earliest / 10000);
}

/// Reads a number such as 十二, 一百零五 or 二〇二四 at the offset, and advances the offset past
/// it.
std::optional<std::uint64_t> take_chinese_number(std::string_view text, std::size_t& offset) {
  constexpr std::u32string_view kDigits = U"〇一二三四五六七八九";
  std::optional<std::uint64_t> total;
  std::uint64_t digits = 0;  // The value of the digits since the last 十 or 百.
  while (offset < text.size()) {
    const Character next = character_at(text, offset);
    const std::size_t digit = next.code == U'零' ? 0 : kDigits.find(next.code);
    if (digit == kNotFound && next.code != U'十' && next.code != U'百') break;
    offset += next.size;
    const std::uint64_t worth = next.code == U'十' ? 10 : 100;
    total =
        total.value_or(0) + (digit == kNotFound ? std::max<std::uint64_t>(digits, 1) * worth : 0);
    digits = digit == kNotFound ? 0 : digits * 10 + digit;
  }
  return total ? std::optional(*total + digits) : std::nullopt;
}

/// Appends the sort key of a text. A number in the text is preceded by its length, so that 9 sorts
/// before 10. The final NUL keeps any sort key from being a prefix of another.
void append_numbered_sort_key(std::string& sort_key, std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (!is_digit(text[at])) {
      sort_key += text[at] == '\0' ? '\1' : text[at];
      ++at;
      continue;
    }
    const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
    at = std::min(text.find_first_not_of('0', at), end - 1);
    sort_key.append({'0', static_cast<char>(std::min<std::size_t>(end - at, 255))})
        .append(text, at, end - at);
    at = end;
  }
  sort_key += '\0';
}

/// The text with Chinese numerals as digits, and without accents.
std::string plain_text_of(std::string_view value) {
  return is_ascii(value) ? std::string(value) : without_accents(with_digits(value));
}

void append_text_sort_key(std::string& sort_key, std::string_view value) {
  append_numbered_sort_key(sort_key, search_form(plain_text_of(value)));
}

/// Complements the bytes from `start` on, which reverses their sort order.
void complement_bytes(std::string& sort_key, std::size_t start) {
  for (std::size_t i = start; i < sort_key.size(); ++i)
    sort_key[i] = static_cast<char>(~sort_key[i]);
}

/// Appends the sort key of a decimal number such as "-0.25", in a form that sorts correctly among
/// the numbers of `append_text_sort_key`. Returns false if the value is not such a number.
bool append_decimal_sort_key(std::string& sort_key, std::string_view value) {
  const bool negative = value.starts_with('-');
  if (negative || value.starts_with('+')) value.remove_prefix(1);
  const std::string_view whole = value.substr(0, value.find('.'));
  const std::string_view fraction = value.substr(std::min(value.size(), whole.size() + 1));
  const auto is_digits = [](std::string_view part) {
    return std::all_of(part.begin(), part.end(), is_digit<char>);
  };
  if (whole.empty() || !is_digits(whole) || !is_digits(fraction)) return false;
  if (negative) sort_key += '-';
  const std::size_t start = sort_key.size();
  append_text_sort_key(sort_key, whole);
  if (const std::size_t last = fraction.find_last_not_of('0'); last != kNotFound)
    sort_key.insert(sort_key.size() - 1, std::string(".").append(fraction.substr(0, last + 1)));
  if (negative) complement_bytes(sort_key, start);
  return true;
}

}  // namespace

std::string with_digits(std::string_view text) {
  std::size_t end = 0;
  if (const auto whole = take_chinese_number(text, end); whole && end == text.size())
    return std::to_string(*whole);
  const auto next_ordinal = [&] { return std::min(text.find("第"), text.find("卷")); };
  std::string result;
  for (std::size_t at = next_ordinal(); at != kNotFound; at = next_ordinal()) {
    at += character_at(text, at).size;
    result += text.substr(0, at);
    if (const auto number = take_chinese_number(text, at)) result += std::to_string(*number);
    text.remove_prefix(at);
  }
  return result.append(text);
}

std::string value_of_key(const Game& game, std::string_view key) {
  const std::string_view value = tag_to_search(game, key);
  if (value.empty() && same_but_for_case(key, "year")) return year_of(game);
  if (value.empty() && same_but_for_case(key, "plies")) return std::to_string(game.plies);
  if (value.empty() && same_but_for_case(key, "folder")) return std::string(folder_of(game.file));
  return std::string(value);
}

std::string_view folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == kNotFound ? "" : path.substr(0, slash);
}

std::string file_name_sort_key(std::string_view name) {
  // The ending comes last, so that 1.xqf is before 1-2.xqf, and 三.xqf is read as a number.
  const std::size_t dot = name.size() - extension_of(name).size();
  const std::string stem = plain_text_of(name.substr(0, dot));
  std::string sort_key;
  append_numbered_sort_key(
      sort_key, is_ascii(stem) || has_character_variants() ? search_form(stem) : case_folded(stem));
  append_numbered_sort_key(sort_key, lower_case(name.substr(dot)));
  return sort_key;
}

bool is_placeholder(std::string_view value) {
  return trim(value).find_first_not_of("?*-./") == kNotFound;
}

void append_value_sort_key(std::string& sort_key, std::string_view key, std::string_view value,
                           bool reverse) {
  if (is_placeholder(value)) {
    sort_key += kSortsAsPlaceholder;
    return;
  }
  const std::optional<DateRange> date =
      lower_case(key).ends_with("date") ? parse_date(value).range : std::nullopt;
  sort_key += date ? kSortsAsDate : kSortsAsText;
  const std::size_t start = sort_key.size();
  if (date) {
    // Sort by the first day, and then longer ranges first, so that a year precedes its months and a
    // month its days. Both numbers always have eight digits.
    sort_key.append(std::to_string(date->earliest))
        .append(std::to_string(99'999'999 - date->latest));
  } else if (same_but_for_case(key, "Round") || !append_decimal_sort_key(sort_key, trim(value))) {
    append_text_sort_key(sort_key, value);
  }
  if (reverse) complement_bytes(sort_key, start);
}

}  // namespace xiangqi
