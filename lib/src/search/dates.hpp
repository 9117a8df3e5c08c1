// What a date means, however it is spelled. Every command reads dates through this.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace xiangqi {

/// The first and the last day that some reading of a date could mean, as yyyymmdd.
struct DateRange {
  int earliest = 0;
  int latest = 0;
  friend bool operator==(const DateRange&, const DateRange&) = default;
};

struct ParsedDate {
  enum Kind : std::uint8_t {
    kClear,
    kAmbiguous,  ///< It has several readings, as 2-8-2014 and the season or month 2010/11 have.
    kNotPlain,   ///< It is no date, or says more than one, as a range or a time does.
  };
  Kind kind = kNotPlain;
  std::string standard{};            ///< If it is clear: 1990.01.02, with ?? for what is not known.
  std::optional<DateRange> range{};  ///< Nothing if it gives no year.
};

/// By the system's clock, in UTC.
[[nodiscard]] std::chrono::sys_days current_day();

/// For a record's date. No reading lies after `today`, so a year of two digits is the latest that
/// has come, and a date with no reading but a future one is no date.
[[nodiscard]] ParsedDate parse_date(std::string_view text,
                                    std::chrono::sys_days today = current_day());

/// For a limit that a user typed. It must be clear, with a year of four digits. It may lie in the
/// future, and 2010-11 is a month.
[[nodiscard]] std::optional<DateRange> parse_date_limit(std::string_view text);

}  // namespace xiangqi
