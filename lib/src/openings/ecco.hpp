// The codes of ECCO, the encyclopaedia of Chinese-chess openings: A00 to E99.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace xiangqi {

/// One ECCO code.
struct Ecco {
  static constexpr std::size_t kCount = 500;

  /// The code as a number below `kCount`: 0 is A00, and 270 is C70.
  std::uint16_t index = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the 0 in the comparison that is made here.
  friend constexpr auto operator<=>(const Ecco&, const Ecco&) = default;
};

/// The code's text, such as "C70". The view stays valid for the life of the program.
[[nodiscard]] std::string_view name(Ecco code);
/// Parses a code such as "C70". Lower case and full-width characters are accepted.
[[nodiscard]] std::optional<Ecco> parse_ecco(std::string_view text);

/// A range of codes that includes both its ends.
struct EccoRange {
  Ecco first;
  Ecco last;

  [[nodiscard]] constexpr bool contains(Ecco code) const { return first <= code && code <= last; }
  friend constexpr bool operator==(const EccoRange&, const EccoRange&) = default;
};

/// Parses a code or the start of one ("C70", "C7", "C"), or two of those with a dash between them
/// ("B20-B49", "B-C"). Returns nothing for any other text, or if the range runs backwards.
[[nodiscard]] std::optional<EccoRange> parse_ecco_range(std::string_view text);

}  // namespace xiangqi
