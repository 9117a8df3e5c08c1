// The lowest layer of the library: handling text, with no knowledge of the rules of the game. All
// text inside the library is UTF-8, and nothing here depends on the locale. The parts are:
//   strings          (this file) finds lines, words and numbers, using the fast search in block;
//   utf8, scripts    decode and classify single characters;
//   encoding         converts from and to other encodings, and detect guesses the encoding;
//   display          normalises Unicode, and escapes text for terminals, JSON and XML;
//   move_characters  lists the characters of Chinese moves;
//   csv, json_line, packed_values and hash are small helpers for those kinds of data.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "text/block.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {

inline constexpr std::size_t kNotFound = std::string_view::npos;

template <class Char>
constexpr bool is_digit(Char c) {
  return c >= '0' && c <= '9';
}
template <class Char>
constexpr bool is_upper(Char c) {
  return c >= 'A' && c <= 'Z';
}
template <class Char>
constexpr bool is_lower(Char c) {
  return c >= 'a' && c <= 'z';
}
template <class Char>
constexpr bool is_letter(Char c) {
  return is_upper(c) || is_lower(c);
}
template <class Char>
constexpr bool is_line_break(Char c) {
  return c == '\n' || c == '\r';
}
template <class Char>
constexpr bool is_space(Char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c + 32) : c; }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != kNotFound;
}

constexpr bool is_one_of(std::u32string_view set, char32_t code) {
  return set.find(code) != kNotFound;
}

/// Whether two texts are equal if the case of ASCII letters is ignored.
constexpr bool same_but_for_case(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (to_lower(a[i]) != to_lower(b[i])) return false;
  }
  return true;
}

/// Reads an integer from bytes that need not be aligned.
template <class Word>
Word load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}
/// The offset of the next CR or LF, or the text's size.
inline std::size_t line_end(std::string_view text, std::size_t offset) {
  return find_marked(text, offset,
                     [](SimdBlock block) { return block.equal('\n') | block.equal('\r'); });
}

/// The start of the line after the one that holds the offset, or the text's size.
inline std::size_t next_line(std::string_view text, std::size_t offset) {
  const std::size_t end = line_end(text, offset);
  if (end == text.size()) return end;
  return text[end] == '\r' && end + 1 < text.size() && text[end + 1] == '\n' ? end + 2 : end + 1;
}

/// The text from the offset to the end of its line, without the line break.
inline std::string_view line_at(std::string_view text, std::size_t offset) {
  return text.substr(offset, line_end(text, offset) - offset);
}

/// The offset at which the line that holds `offset` begins.
[[nodiscard]] std::size_t line_start(std::string_view text, std::size_t offset);
/// Counts the line breaks. LF, CRLF and CR each count as one.
[[nodiscard]] std::size_t count_line_breaks(std::string_view text);
/// Replaces every CRLF and CR with LF.
[[nodiscard]] std::string with_lf(std::string_view text);

/// Removes ASCII white space from both ends. This is safe on bytes of any encoding but UTF-16.
[[nodiscard]] constexpr std::string_view trim_ascii(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
/// The first offset, from `offset` on, that is not ASCII white space or a line break.
constexpr std::size_t skip_white(std::string_view text, std::size_t offset) {
  while (offset < text.size() && is_space(text[offset])) ++offset;
  return offset;
}
/// Removes ASCII white space, ideographic spaces and no-break spaces from both ends. It is
/// `trim_spaces`, with an inline test for the usual case that there is nothing to trim.
[[nodiscard]] inline std::string_view trim(std::string_view text) {
  // These are the bytes with which a space can begin or end, including U+3000 and U+00A0.
  static constexpr auto kMayBeSpace = [] {
    std::array<bool, 256> table{};
    for (unsigned byte = 0; byte <= ' '; ++byte) table[byte] = true;
    for (const unsigned byte : {0xE3U, 0x80U, 0xC2U, 0xA0U}) table[byte] = true;
    return table;
  }();
  const auto may_be_space = [](char c) { return kMayBeSpace[static_cast<unsigned char>(c)]; };
  return !text.empty() && (may_be_space(text.front()) || may_be_space(text.back()))
             ? trim_spaces(text)
             : text;
}

/// Formats a number with thousands separators, such as "14,342".
[[nodiscard]] std::string with_commas(std::uint64_t number);

}  // namespace xiangqi
