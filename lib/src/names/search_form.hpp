// Matching names and other text however they are written.
#pragma once

#include <string>
#include <string_view>

namespace xiangqi {

constexpr bool is_ideograph(char32_t code) {
  return (code >= 0x3400 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF) ||
         (code >= 0x20000 && code <= 0x3FFFF) || code == U'〇';
}

[[nodiscard]] bool has_ideograph(std::string_view text);

/// A form in which case, padding and the choice among simplified, traditional and regional
/// characters do not matter. It is for comparing, not for showing.
/// Throws `std::runtime_error` for Chinese text, in a library built without OpenCC.
[[nodiscard]] std::string search_form(std::string_view text);
/// A search form with one spelling where Vietnamese has two, as in Hòa and Hoà.
[[nodiscard]] std::string with_uniform_accents(std::string_view form);
/// Whether one search form contains another, or with `whole` equals it. Text without any accent
/// matches the same text with accents, but Hùng does not match Hưng.
[[nodiscard]] bool form_matches(std::string_view form, std::string_view wanted, bool whole = false);
/// What `search_form` makes of one ideograph.
[[nodiscard]] char32_t family_head(char32_t ideograph);
/// Each character that `search_form` replaces, followed by its replacement. Empty without OpenCC.
[[nodiscard]] std::string character_variants();

}  // namespace xiangqi
