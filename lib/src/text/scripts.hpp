// Which writing system a character belongs to.
#pragma once

#include "text/strings.hpp"

namespace xiangqi {

/// Whether the character is a Chinese ideograph.
constexpr bool is_han(char32_t code) {
  return (code >= 0x3400 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF) ||
         (code >= 0x20000 && code <= 0x3FFFF);
}

/// Whether the character is a Latin letter, with or without accents, or a combining accent.
constexpr bool is_latin_letter(char32_t code) {
  return is_letter(code) || (code >= 0xC0 && code <= 0x24F && code != U'×' && code != U'÷') ||
         (code >= 0x300 && code <= 0x36F) || (code >= 0x1E00 && code <= 0x1EFF);
}

}  // namespace xiangqi
