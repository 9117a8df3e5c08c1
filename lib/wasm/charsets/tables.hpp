// The browser has no usable iconv, so this folder provides one that behaves like glibc's. During
// the build, make_tables.cpp records glibc's mappings as compact tables. In the browser, iconv.cpp
// converts text with those tables. This header defines the tables' format for both.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace xiangqi::charsets {

inline constexpr std::array kNames{"GB18030", "GBK", "CP950", "BIG5-HKSCS", "CP1252", "CP1258"};

/// One table for each encoding of `kNames`. A table is a list of runs, sorted by key. In a run,
/// consecutive keys map to consecutive Unicode characters. A run is stored as three LEB128 varints:
///   - its first key, minus the first key of the previous run;
///   - its first character, minus the first character of the previous run, zigzag-encoded;
///   - four times its length, plus the flags `kRead` and `kWritten` that apply.
extern const std::array<std::string_view, kNames.size()> kTables;
inline constexpr std::uint32_t kRead = 1;     ///< The bytes are read as the character.
inline constexpr std::uint32_t kWritten = 2;  ///< The character is written as the bytes.

/// A key is a number for the bytes that encode one character. For one or two bytes, the key is
/// their big-endian value. GB18030's four-byte codes are numbered consecutively from
/// `kFirstFourByteKey`, so that each of its long ranges is a single run.
using Key = std::uint32_t;
inline constexpr Key kFirstFourByteKey = 0x10000;
inline constexpr Key kEndOfKeys = kFirstFourByteKey + 126 * 10 * 126 * 10;

/// Returns the key of a character's bytes, or `kEndOfKeys` if no character can have such bytes.
inline Key key_of(std::string_view bytes) {
  const auto byte = [&](std::size_t i) { return Key{static_cast<unsigned char>(bytes[i])}; };
  if (bytes.size() == 1) return byte(0);
  if (bytes.size() == 2 && byte(0) >= 0x80) return byte(0) << 8U | byte(1);
  if (bytes.size() != 4) return kEndOfKeys;
  Key key = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    const Key digit = byte(i) - (i % 2 == 0 ? 0x81 : 0x30);
    const Key base = i % 2 == 0 ? 126 : 10;
    if (digit >= base) return kEndOfKeys;
    key = key * base + digit;
  }
  return kFirstFourByteKey + key;
}

inline std::string bytes_of(Key key) {
  const auto byte = [](Key value) { return static_cast<char>(value); };
  if (key <= 0xFF) return {byte(key)};
  if (key < kFirstFourByteKey) return {byte(key >> 8U), byte(key)};
  key -= kFirstFourByteKey;
  return {byte(0x81 + key / 12600), byte(0x30 + key / 1260 % 10), byte(0x81 + key / 10 % 126),
          byte(0x30 + key % 10)};
}

}  // namespace xiangqi::charsets
