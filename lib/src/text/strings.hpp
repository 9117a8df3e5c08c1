// Lines, words and numbers in text. Nothing here depends on the locale.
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

constexpr bool same_but_for_case(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (to_lower(a[i]) != to_lower(b[i])) return false;
  }
  return true;
}

template <class Word>
Word load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}
/// The offset of the next CR or LF, or the text's size.
inline std::size_t line_end(std::string_view text, std::size_t offset) {
  return find_marked(text, offset,
                     [](Block block) { return block.equal('\n') | block.equal('\r'); });
}

/// The start of the line after the one that holds the offset, or the text's size.
inline std::size_t next_line(std::string_view text, std::size_t offset) {
  const std::size_t end = line_end(text, offset);
  if (end == text.size()) return end;
  return text[end] == '\r' && end + 1 < text.size() && text[end + 1] == '\n' ? end + 2 : end + 1;
}

/// From the offset to the end of its line.
inline std::string_view line_at(std::string_view text, std::size_t offset) {
  return text.substr(offset, line_end(text, offset) - offset);
}

[[nodiscard]] std::size_t line_start(std::string_view text, std::size_t offset);
/// LF, CRLF and CR each count once.
[[nodiscard]] std::size_t count_line_breaks(std::string_view text);
/// With LF for every kind of line break.
[[nodiscard]] std::string with_lf(std::string_view text);

/// Without ASCII white space at either end; safe on bytes of any encoding but UTF-16.
[[nodiscard]] constexpr std::string_view trim_ascii(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
/// Past ASCII white space and line breaks.
constexpr std::size_t skip_white(std::string_view text, std::size_t offset) {
  while (offset < text.size() && is_space(text[offset])) ++offset;
  return offset;
}
/// `trim_spaces`, with an inline test for the usual case that there is nothing to trim.
[[nodiscard]] inline std::string_view trim(std::string_view text) {
  // Most text has none, as a glance at its two end bytes shows.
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

/// "14,342".
[[nodiscard]] std::string with_commas(std::uint64_t number);

}  // namespace xiangqi
