// Decoding, validating and folding the characters of UTF-8 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text/compiler.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {

/// The Unicode replacement character, which stands for bytes that could not be decoded.
inline constexpr char32_t kReplacement = 0xFFFD;
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// One decoded character.
struct Character {
  char32_t code = 0;
  std::size_t size = 0;  ///< The length of the character's UTF-8 in bytes.
  /// False if the bytes were not UTF-8. Only `checked_character_at` finds that out.
  bool valid = true;
};

constexpr unsigned byte_at(std::string_view text, std::size_t offset) {
  return static_cast<unsigned char>(text[offset]);
}
/// Whether the byte is the second, third or fourth of a UTF-8 character.
constexpr bool is_continuation(unsigned byte) { return (byte & 0xC0U) == 0x80; }

/// The start of the character that holds the offset; past the end, the text's size.
constexpr std::size_t character_start(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  while (offset > 0 && is_continuation(byte_at(text, offset))) --offset;
  return offset;
}
/// The offset itself if a character starts there, or else the start of the next character.
constexpr std::size_t character_start_from(std::string_view text, std::size_t offset) {
  while (offset < text.size() && is_continuation(byte_at(text, offset))) ++offset;
  return offset;
}

/// Decodes the character at an offset of text that must be valid UTF-8. At the end of the text, the
/// result has size 0.
constexpr Character character_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return {};
  const unsigned lead = byte_at(text, offset);
  const auto tail = [&](std::size_t i) { return byte_at(text, offset + i) & 0x3FU; };
  if (lead < 0x80) return {lead, 1};
  if ((lead & 0xF0U) == 0xE0) return {(lead & 0x0FU) << 12U | tail(1) << 6U | tail(2), 3};
  if (lead < 0xE0) return {(lead & 0x1FU) << 6U | tail(1), 2};
  return {(lead & 0x07U) << 18U | tail(1) << 12U | tail(2) << 6U | tail(3), 4};
}

/// Decodes the character at an offset of bytes that may be invalid. A bad byte gives U+FFFD with
/// size 1 and `valid` false.
[[nodiscard]] Character checked_character_at(std::string_view bytes, std::size_t offset);
[[nodiscard]] bool is_utf8(std::string_view bytes);
[[nodiscard]] bool is_ascii(std::string_view bytes);
[[nodiscard]] std::size_t count_characters(std::string_view text);
[[nodiscard]] std::u32string code_points(std::string_view text);
void append_utf8(std::string& text, char32_t code);

/// Maps full-width letters, digits and signs, and unusual spaces and dashes, to ASCII. Full-width
/// parentheses and semicolons are kept, because in movetext they mean something different from the
/// ASCII characters.
constexpr char32_t fold(char32_t code) {
  if (code < 0xA0) return code;
  if (code >= 0xFF01 && code <= 0xFF5E) {
    return code == U'（' || code == U'）' || code == U'；' ? code : code - 0xFEE0;
  }
  if (code == 0x3000 || code == 0xA0) return ' ';
  return code == 0x2013 || code == 0x2014 || code == 0x2212 ? '-' : code;
}

/// The character at the offset after `fold`, so that "Ａ" gives 'A'. The size is that of the
/// original character.
XIANGQI_ALWAYS_INLINE constexpr Character folded_at(std::string_view text, std::size_t offset) {
  const Character character = character_at(text, offset);
  return {fold(character.code), character.size};
}
/// Applies `fold` to every character of the text, so that "Ｃ２＝５" becomes "C2=5". Case is kept.
[[nodiscard]] std::string folded(std::string_view text);

}  // namespace xiangqi
