// Searching text sixteen bytes at a time, with SSE2 where it is available. On most lines such a
// search ends in its first or second iteration. A search byte by byte would end after a number of
// iterations that the processor cannot predict.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "text/compiler.hpp"

namespace xiangqi {

/// One bit for each byte of a `SimdBlock`. Bit 0 is for the first byte.
using ByteMask = unsigned;

/// Sixteen bytes of text. Each test returns a mask of the bytes that pass it.
class SimdBlock {
 public:
  static constexpr std::size_t kSize = 16;

  /// Copies sixteen bytes, all of which must be readable.
  explicit SimdBlock(const char* bytes) { std::memcpy(&bytes_, bytes, kSize); }

#ifdef __SSE2__
  // NOLINTBEGIN(portability-simd-intrinsics): the other branch is the portable one.
  /// The mask of the bytes that equal `value`. The bits set in `ignored` are not compared.
  [[nodiscard]] ByteMask equal(char value, char ignored = 0) const {
    return mask_of_high_bits(_mm_cmpeq_epi8(_mm_or_si128(bytes_, _mm_set1_epi8(ignored)),
                                            _mm_set1_epi8(static_cast<char>(value | ignored))));
  }
  [[nodiscard]] ByteMask not_ascii() const { return mask_of_high_bits(bytes_); }
  /// The bytes that are ASCII letters, in either case.
  [[nodiscard]] ByteMask letters() const {
    const __m128i lower = _mm_or_si128(bytes_, _mm_set1_epi8(0x20));
    return mask_of_high_bits(_mm_and_si128(_mm_cmpgt_epi8(lower, _mm_set1_epi8('a' - 1)),
                                           _mm_cmplt_epi8(lower, _mm_set1_epi8('z' + 1))));
  }

 private:
  /// Packs the high bit of each of the sixteen bytes into one mask.
  static ByteMask mask_of_high_bits(__m128i high_bits) {
    return static_cast<ByteMask>(_mm_movemask_epi8(high_bits));
  }
  // NOLINTEND(portability-simd-intrinsics)

  __m128i bytes_{};
#else
  [[nodiscard]] ByteMask equal(char value, char ignored = 0) const {
    const auto spread = [](int byte) { return kOnes * static_cast<std::uint8_t>(byte); };
    const auto zeros = [&](std::uint64_t word) {
      word = (word | spread(ignored)) ^ spread(value | ignored);
      return mask_of_high_bits(~(((word & spread(0x7F)) + spread(0x7F)) | word));
    };
    return zeros(bytes_.first) | zeros(bytes_.second) << 8U;
  }
  [[nodiscard]] ByteMask not_ascii() const {
    return mask_of_high_bits(bytes_.first) | mask_of_high_bits(bytes_.second) << 8U;
  }
  [[nodiscard]] ByteMask letters() const {
    // The first sum sets a byte's high bit if the byte is at least 'a', and the second if it is
    // above 'z'.
    const auto in_word = [](std::uint64_t word) {
      const std::uint64_t lower = (word | kOnes * 0x20) & kOnes * 0x7F;
      return mask_of_high_bits((lower + kOnes * (0x80 - 'a')) & ~(lower + kOnes * (0x7F - 'z')) &
                               ~word);
    };
    return in_word(bytes_.first) | in_word(bytes_.second) << 8U;
  }

 private:
  /// A word with 1 in each byte. Multiplying a byte by it repeats that byte eight times.
  static constexpr std::uint64_t kOnes = 0x0101010101010101;
  /// Packs the high bit of each of eight bytes into one byte. The multiplication moves all eight
  /// bits into the top byte.
  static ByteMask mask_of_high_bits(std::uint64_t high_bits) {
    return static_cast<ByteMask>((high_bits >> 7U & kOnes) * 0x0102040810204080 >> 56U);
  }

  struct {
    std::uint64_t first;
    std::uint64_t second;
  } bytes_{};
#endif
};
static_assert(std::endian::native == std::endian::little, "the first byte must be the lowest");

/// The index of the first byte whose bit is set. It is 32 if no bit is set.
constexpr std::size_t first_marked(ByteMask marks) {
  return static_cast<std::size_t>(std::countr_zero(marks));
}

/// The offset of the first byte, from `offset` on, whose bit is set in `mark(block)`. Returns the
/// text's size if there is no such byte.
template <class Mark>
XIANGQI_ALWAYS_INLINE inline std::size_t find_marked(std::string_view text, std::size_t offset,
                                                     Mark&& mark) {
  for (; offset + SimdBlock::kSize <= text.size(); offset += SimdBlock::kSize) {
    if (const ByteMask marks = mark(SimdBlock(text.data() + offset)); marks != 0)
      return offset + first_marked(marks);
  }
  if (offset >= text.size()) return text.size();
  std::array<char, SimdBlock::kSize> last{};
  std::memcpy(last.data(), text.data() + offset, text.size() - offset);
  return std::min(text.size(), offset + first_marked(mark(SimdBlock(last.data()))));
}

}  // namespace xiangqi
