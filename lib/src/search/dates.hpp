// Parsing dates in the many spellings that records use. Every command reads dates through this
// file.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace xiangqi {

/// The first and the last day that a date could mean, each as the number yyyymmdd.
struct DateRange {
  int earliest = 0;
  int latest = 0;
  friend bool operator==(const DateRange&, const DateRange&) = default;
};

struct ParsedDate {
  enum Kind : std::uint8_t {
    kClear,
    /// The text has several meanings: 2-8-2014, or 2010/11 as a season or a month.
    kAmbiguous,
    kNotPlain,  ///< The text is no date, or holds more than a date, such as a range or a time.
  };
  Kind kind = kNotPlain;
  /// For a clear date, its PGN form, such as "1990.01.02" or "1990.??.??".
  std::string standard{};
  std::optional<DateRange> range{};  ///< Nothing if the text gives no year.
};

/// Today's date by the system's clock, in UTC.
[[nodiscard]] std::chrono::sys_days current_day();

/// Parses the date of a record. Interpretations after `today` are rejected. So a two-digit year
/// means the latest such year that has begun, and text that can only mean a future day is no date.
[[nodiscard]] ParsedDate parse_date(std::string_view text,
                                    std::chrono::sys_days today = current_day());

/// Parses a date that a user typed as the limit of a search. The date must be unambiguous and have
/// a four-digit year. It may lie in the future, and "2010-11" means a month, never a season.
[[nodiscard]] std::optional<DateRange> parse_date_limit(std::string_view text);

}  // namespace xiangqi
