// The codes of ECCO, the encyclopaedia of Chinese-chess openings: A00 to E99.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace xiangqi {

struct Ecco {
  static constexpr std::size_t kCount = 500;

  std::uint16_t index = 0;  ///< A key for tables, below kCount: 270 is C70.
  // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the 0 in the comparison that is made here.
  friend constexpr auto operator<=>(const Ecco&, const Ecco&) = default;
};

/// Such as "C70", valid for ever.
[[nodiscard]] std::string_view name(Ecco code);
/// A whole code, in any case and width.
[[nodiscard]] std::optional<Ecco> parse_ecco(std::string_view text);

/// It includes both ends.
struct EccoRange {
  Ecco first;
  Ecco last;

  [[nodiscard]] constexpr bool contains(Ecco code) const { return first <= code && code <= last; }
  friend constexpr bool operator==(const EccoRange&, const EccoRange&) = default;
};

/// "C70", "C7" or "C", or two of those with a dash between: "B20-B49", "B-C". Nothing for any other
/// text, or if the range runs backwards.
[[nodiscard]] std::optional<EccoRange> parse_ecco_range(std::string_view text);

}  // namespace xiangqi
