// What a date means, however it is spelled.
#pragma once

#include <optional>
#include <string_view>

namespace xiangqi {

/// The first and the last day that some reading of a date could mean, as yyyymmdd.
struct DateRange {
  int earliest = 0;
  int latest = 0;
  friend bool operator==(const DateRange&, const DateRange&) = default;
};

constexpr bool is_year(int year) { return year >= 1000 && year <= 2999; }
/// A year of two digits is one of 1936 to 2035.
constexpr int full_year(int short_year) { return short_year + (short_year <= 35 ? 2000 : 1900); }

/// For a record's date, which may be partial or ambiguous. Nothing if it gives no year.
[[nodiscard]] std::optional<DateRange> read_date(std::string_view text);
/// For a date that a user typed: a year of four digits first, and every part valid.
[[nodiscard]] std::optional<DateRange> parse_exact_date(std::string_view text);

}  // namespace xiangqi
