// Scanning a move in Latin letters, by trying the scanner of each such notation in turn.
#include <cstring>

#include "notation/spellings.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {

AsciiPrefix::AsciiPrefix(std::string_view text) : text_(text) {
  // The longest move has nine letters, and one more is needed to see where it ends.
  constexpr std::size_t kLongest = 12;
  if (text.size() >= kLongest) {
    std::array<std::uint32_t, 3> words{};
    std::memcpy(words.data(), text.data(), kLongest);
    if (((words[0] | words[1] | words[2]) & 0x80808080U) == 0) {
      std::memcpy(letters_.data(), text.data(), kLongest);
      return;
    }
  }
  folded_ = true;
  for (std::size_t i = 0, offset = 0; i < kLongest; ++i) {
    const Character character = folded_at(text, offset);
    if (character.code >= 0x80) break;
    letters_[i] = static_cast<char>(character.code);
    offset += character.size;
  }
}

std::size_t AsciiPrefix::bytes(std::size_t count) const {
  if (!folded_) return count;
  std::size_t offset = 0;
  for (std::size_t i = 0; i < count; ++i) offset += character_at(text_, offset).size;
  return offset;
}

bool AsciiPrefix::ends_at(std::size_t index) const {
  const char c = letters_[index];
  // A full stop may end a sentence after the move. After a shorter word, such as "a4.", it is not
  // accepted, because such words are too often not moves.
  if (c == '.') return index >= 4 && is_letter(letters_[0]) && letters_[index + 1] <= ' ';
  return c <= ' ' || !(is_letter(c) || is_digit(c) || c == '+' || c == '-' || c == '=' || c == '/');
}

std::size_t scan_latin(std::string_view text, MovePattern& pattern) {
  const AsciiPrefix letters(text);
  std::size_t count = scan_wxf(letters, pattern);
  if (count == 0) count = scan_coordinates(letters, pattern);
  if (count == 0) count = scan_san(letters, pattern);
  if (count == 0) count = scan_vietnamese(letters, pattern);
  return count != 0 ? letters.bytes(count) : scan_vietnamese_words(text, pattern);
}

}  // namespace xiangqi
