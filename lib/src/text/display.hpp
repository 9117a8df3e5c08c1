// A record's text made safe for a terminal or a file of another kind.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "xiangqi/text.hpp"

namespace xiangqi {

/// With combining accents composed (NFC). Text without them is not touched, because NFC would also
/// replace the compatibility ideographs that occur in names.
[[nodiscard]] std::string composed(std::string_view text);
[[nodiscard]] bool has_combining_accent(std::string_view text);
/// A form in which case, width and composition make no difference.
[[nodiscard]] std::string case_folded(std::string_view text);
/// The same without accents either, and with đ as d.
[[nodiscard]] std::string without_accents(std::string_view text);
/// What a character such as a radical or a thin space stands for (NFKC).
[[nodiscard]] std::string compatibility_form(char32_t code);
/// Whether it is a zero-width space, a soft hyphen, a mark of direction or the like.
[[nodiscard]] bool is_format_character(char32_t code);
/// Whether it has a Latin letter with an accent, or đ.
[[nodiscard]] bool has_accents(std::string_view text);

/// Appends a JSON string, quotes included.
void append_json(std::string& out, std::string_view text);
/// Appends `, "key": "value"`, with null for an empty value.
void append_json_member(std::string& out, std::string_view key, std::string_view value);
/// For XML content or a quoted attribute. Characters that XML cannot hold are spelled out.
[[nodiscard]] std::string xml_escaped(std::string_view text);

}  // namespace xiangqi
