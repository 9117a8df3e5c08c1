// Unicode normalisation for comparing text, and escaping for terminals, JSON and XML.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "xiangqi/text.hpp"

namespace xiangqi {

/// Composes letters with their combining accents (NFC). Text without such accents is not changed,
/// because NFC would also replace the compatibility ideographs that occur in names.
[[nodiscard]] std::string composed(std::string_view text);
/// Whether the text has an accent that is a character of its own (U+0300 to U+037F), as in "e"
/// followed by U+0301. A precomposed "é" does not count.
[[nodiscard]] bool has_combining_accent(std::string_view text);
/// Normalises text so that case, character width and the composition of accents make no difference.
[[nodiscard]] std::string case_folded(std::string_view text);
/// Like `case_folded`, but also removes accents and replaces đ with d.
[[nodiscard]] std::string without_accents(std::string_view text);
/// The ordinary text that a character such as a radical or a thin space stands for (NFKC).
[[nodiscard]] std::string compatibility_form(char32_t code);
/// Whether the character is invisible formatting, such as a zero-width space, a soft hyphen or a
/// mark of writing direction.
[[nodiscard]] bool is_format_character(char32_t code);
/// Whether the text has a Latin letter with an accent, or đ.
[[nodiscard]] bool has_accents(std::string_view text);

/// Appends a JSON string, quotes included.
void append_json(std::string& out, std::string_view text);
/// Appends `, "key": "value"`, with null for an empty value.
void append_json_member(std::string& out, std::string_view key, std::string_view value);
/// Escapes text for XML content or a quoted attribute. A character that XML cannot hold is written
/// as an escape such as \x01.
[[nodiscard]] std::string xml_escaped(std::string_view text);

}  // namespace xiangqi
