#include "openings/ecco.hpp"

#include <array>
#include <cassert>
#include <string>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Folds full-width characters to ASCII, and turns each sign that people type for "to" into a
/// hyphen.
std::string plain_ecco_text(std::string_view text) {
  std::string plain = folded(to_valid_utf8(text));
  for (const std::string_view sign : {"‐", "‑", "‒", "―", "﹣", "─", "~", "〜", "..", "至", "到"})
    plain = replaced(plain, sign, "-");
  return replaced(plain, "--", "-");  // The Chinese dash is two characters.
}

/// The range of all codes that begin with the text: "C7" gives C70 to C79.
std::optional<EccoRange> codes_beginning(std::string_view text) {
  text = trim_ascii(text);
  if (text.empty() || text.size() > 3 || to_lower(text[0]) < 'a' || to_lower(text[0]) > 'e')
    return std::nullopt;
  int count = 100;
  int first = (to_lower(text[0]) - 'a') * count;
  for (const char digit : text.substr(1)) {
    if (!is_digit(digit)) return std::nullopt;
    count /= 10;
    first += (digit - '0') * count;
  }
  return EccoRange{{static_cast<std::uint16_t>(first)},
                   {static_cast<std::uint16_t>(first + count - 1)}};
}

}  // namespace

std::string_view name(Ecco code) {
  static constexpr auto kNames = [] {
    std::array<std::array<char, 3>, Ecco::kCount> names{};
    for (std::size_t i = 0; i < names.size(); ++i) {
      names[i] = {static_cast<char>('A' + i / 100), static_cast<char>('0' + i / 10 % 10),
                  static_cast<char>('0' + i % 10)};
    }
    return names;
  }();
  assert(code.index < Ecco::kCount);
  return {kNames[code.index].data(), kNames[code.index].size()};
}

std::optional<Ecco> parse_ecco(std::string_view text) {
  const std::optional<EccoRange> codes =
      is_ascii(text) ? codes_beginning(text) : codes_beginning(plain_ecco_text(text));
  if (!codes || codes->first != codes->last) return std::nullopt;
  return codes->first;
}

std::optional<EccoRange> parse_ecco_range(std::string_view text) {
  const std::string plain = plain_ecco_text(text);
  const std::size_t dash = plain.find('-');
  if (dash == kNotFound) return codes_beginning(plain);
  const std::optional<EccoRange> low = codes_beginning(plain.substr(0, dash));
  const std::optional<EccoRange> high = codes_beginning(plain.substr(dash + 1));
  if (!low || !high || low->first > high->last) return std::nullopt;
  return EccoRange{low->first, high->last};
}

}  // namespace xiangqi
