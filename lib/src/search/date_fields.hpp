// Splitting the text of a date into its numbers and month names. dates.cpp gives them a meaning.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace xiangqi {

/// What stands between two fields. Where there are several signs, the last in this list counts.
enum class Separator : std::uint8_t { kNone, kSpace, kDot, kSlash, kDash, kUpTo, kWords };

struct DateField {
  int value = 0;
  std::size_t digits = 0;
  bool is_blank = false;  ///< It is ??, xx, or a word such as 日 without its number.
  /// If a word says what it is: 'y', 'm' or 'd'; or 'D' for a decade and 'C' for a century.
  char role = 0;
  Separator before = Separator::kNone;
};

struct DateFields {
  std::vector<DateField> fields;  ///< The first few, up to a time of day.
  bool has_other_text = false;
};

[[nodiscard]] DateFields split_date(std::string_view date);

}  // namespace xiangqi
