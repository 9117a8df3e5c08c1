#include "render/page/shown_comment.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace xiangqi {
namespace {

bool is_short_number(std::string_view text) {
  constexpr std::size_t kMostDigits = 9;
  return !text.empty() && text.size() <= kMostDigits &&
         std::all_of(text.begin(), text.end(), is_digit<char>);
}

/// Normalises an evaluation such as "0.35", "+0.35", "0.35,20" (with a depth) or "#-3". Returns an
/// empty string for any other text.
std::string standard_evaluation(std::string_view text) {
  if (const std::size_t comma = text.find(','); comma != kNotFound) {
    if (!is_short_number(trim_ascii(text.substr(comma + 1)))) return "";
    text = text.substr(0, comma);
    // Reject "0,35", whose comma may be a decimal comma and not the start of a depth.
    if (text.find_first_of(".#") == kNotFound) return "";
  }
  const bool mate = text.starts_with('#');
  if (mate) text.remove_prefix(1);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t point = mate ? kNotFound : text.find('.');
  if (!is_short_number(text.substr(0, point)) ||
      (point != kNotFound && !is_short_number(text.substr(point + 1))))
    return "";
  if (text.find_first_not_of("0.") == kNotFound) return mate ? "#0" : "0.00";
  if (mate) return std::string(negative ? "#-" : "#").append(text);
  return std::string(negative ? "-" : "+").append(text);
}

}  // namespace

ShownComment shown_comment(std::string_view comment) {
  constexpr std::string_view kOpening = "[%eval";
  constexpr std::size_t kLongestValue = 40;
  for (std::size_t at = comment.find(kOpening); at != kNotFound;
       at = comment.find(kOpening, at + 1)) {
    const std::string_view rest = comment.substr(at + kOpening.size());
    const std::size_t end = rest.substr(0, kLongestValue).find(']');
    if (end == kNotFound) continue;
    ShownComment shown{"", standard_evaluation(trim_ascii(rest.substr(0, end)))};
    if (shown.evaluation.empty()) continue;
    const std::string_view before = trim(comment.substr(0, at));
    const std::string_view after = trim(rest.substr(end + 1));
    shown.words.append(before).append(before.empty() || after.empty() ? "" : " ").append(after);
    return shown;
  }
  return {std::string(trim(comment)), ""};
}

}  // namespace xiangqi
