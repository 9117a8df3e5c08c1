// The first stage of parsing a date: splitting its text into numbers and month names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace xiangqi {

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

struct DateFields {
  std::vector<DateField> fields;  ///< At most about eight fields, stopping at a time of day.
  bool has_other_text = false;
};

[[nodiscard]] DateFields split_date(std::string_view date);

}  // namespace xiangqi
