// What glibc's iconv knows of the encodings that we use, in the form in which make_tables.cpp
// hands it to iconv.cpp.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace xiangqi::charsets {

inline constexpr std::array kNames{"GB18030", "GBK", "CP950", "BIG5-HKSCS", "CP1252", "CP1258"};

/// A table for each name. It is a list of runs in which keys and characters both count up, in order
/// of key. Each is three numbers, in bytes of seven bits with the lowest first:
///   - its first key, less that of the run before;
///   - its first character likewise, doubled, and less one if it goes down;
///   - four times its length, plus `kRead` and `kWritten` where they hold.
extern const std::array<std::string_view, kNames.size()> kTables;
inline constexpr std::uint32_t kRead = 1;     ///< The bytes are read as the character.
inline constexpr std::uint32_t kWritten = 2;  ///< The character is written as the bytes.

/// A key numbers a character's bytes. One or two are their own number. GB18030's codes of four
/// follow without gaps, so that its long ranges are one run each.
using Key = std::uint32_t;
inline constexpr Key kFirstLongKey = 0x10000;
inline constexpr Key kEndOfKeys = kFirstLongKey + 126 * 10 * 126 * 10;

/// `kEndOfKeys` if the bytes have none.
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
  return kFirstLongKey + key;
}

inline std::string bytes_of(Key key) {
  const auto byte = [](Key value) { return static_cast<char>(value); };
  if (key <= 0xFF) return {byte(key)};
  if (key < kFirstLongKey) return {byte(key >> 8U), byte(key)};
  key -= kFirstLongKey;
  return {byte(0x81 + key / 12600), byte(0x30 + key / 1260 % 10), byte(0x81 + key / 10 % 126),
          byte(0x30 + key % 10)};
}

}  // namespace xiangqi::charsets
