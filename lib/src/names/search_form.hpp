// The folder names/ deals with the many ways in which one name can be written. This file makes a
// "search form" of a text, in which spellings that mean the same compare equal. players.hpp
// separates a player's name from padding and a team. script_conversion.hpp converts between
// simplified and traditional characters. All three rely on OpenCC's tables, which
// variant_tables.hpp declares.
#pragma once

#include <string>
#include <string_view>

#include "text/scripts.hpp"

namespace xiangqi {

/// Whether the character can be part of a Chinese word: an ideograph, or the zero 〇.
constexpr bool is_ideograph(char32_t code) { return is_han(code) || code == U'〇'; }

[[nodiscard]] bool has_ideograph(std::string_view text);

/// Normalises text so that case, padding and the choice among simplified, traditional and regional
/// characters make no difference. The result is for comparing, not for showing. Throws
/// `std::runtime_error` for Chinese text if the library was built without OpenCC.
[[nodiscard]] std::string search_form(std::string_view text);
/// Normalises the accents of a search form where Vietnamese allows two placements, as in Hòa and
/// Hoà.
[[nodiscard]] std::string with_uniform_accents(std::string_view form);
/// Whether the search form `form` contains the search form `wanted`, or equals it if `whole` is
/// set. Text without any accent matches the same text with accents, but Hùng does not match Hưng.
[[nodiscard]] bool form_matches(std::string_view form, std::string_view wanted, bool whole = false);
/// Whether the library was built with OpenCC's tables.
[[nodiscard]] bool has_character_variants();
/// The one character that stands for an ideograph and all its variants in a search form.
[[nodiscard]] char32_t canonical_variant(char32_t ideograph);
/// One string that lists each character which `search_form` replaces, followed by its replacement.
/// Empty without OpenCC.
[[nodiscard]] std::string character_variants();

}  // namespace xiangqi
