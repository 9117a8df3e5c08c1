// Rewriting a date as PGN has it. Unlike `read_date`, this must account for all of the text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace xiangqi {

struct StandardDate {
  enum Kind : std::uint8_t {
    kClear,
    kAmbiguous,  ///< It has several readings, as 2-8-2014 has.
    kNotPlain,   ///< It is no date, or says more than one, as a range or a time does.
  };
  Kind kind = kNotPlain;
  std::string text{};  ///< If it is clear: 1990.01.02, with ?? for what is not known.
};

[[nodiscard]] StandardDate standard_date(std::string_view text);

}  // namespace xiangqi
