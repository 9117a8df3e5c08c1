// Packing numbers and texts into bytes. The bytes are trusted when they are read back, so whoever
// takes them from outside the process must first verify a checksum.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace xiangqi {

/// Appends a number as a varint: seven bits in each byte, lowest first, with the top bit set if
/// more bytes follow.
inline void pack_number(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
  bytes += static_cast<char>(number);
}

/// Appends the text's size as a varint, and then its bytes.
inline void pack_text(std::string& bytes, std::string_view text) {
  pack_number(bytes, text.size());
  bytes += text;
}

/// Reads values back in the order in which they were packed.
class PackedValues {
 public:
  explicit PackedValues(std::string_view bytes) : rest_(bytes) {}

  /// Reads the next value, which `pack_number` must have written.
  std::uint64_t number() {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
      assert(!rest_.empty());
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      number |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return number;
    }
  }

  /// Reads a text. The result is a view into the packed bytes.
  std::string_view text() {
    const auto size = static_cast<std::size_t>(number());
    assert(size <= rest_.size());
    const std::string_view text = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return text;
  }

  /// Whether every value has been read.
  [[nodiscard]] bool empty() const { return rest_.empty(); }

 private:
  std::string_view rest_;
};

}  // namespace xiangqi
