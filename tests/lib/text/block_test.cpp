#include "text/block.hpp"

#include <random>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

TEST(SimdBlock, MasksHaveExactlyTheMatchingAndNonAsciiBytes) {
  constexpr std::string_view kBytes("\0\x01\n\"&\x7F\x80\xCC\xCD\xFF", 10);
  std::mt19937 random(3);
  for (int round = 0; round < 2000; ++round) {
    std::array<char, SimdBlock::kSize> bytes{};
    for (char& byte : bytes) byte = kBytes[random() % kBytes.size()];
    const char value = kBytes[random() % kBytes.size()];
    const char ignored = static_cast<char>(random() % 5);
    ByteMask equal = 0;
    ByteMask high = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      equal |= static_cast<ByteMask>((bytes[i] | ignored) == (value | ignored)) << i;
      high |= static_cast<ByteMask>(static_cast<unsigned char>(bytes[i]) >= 0x80) << i;
    }
    ASSERT_EQ(SimdBlock(bytes.data()).equal(value, ignored), equal);
    ASSERT_EQ(SimdBlock(bytes.data()).not_ascii(), high);
  }
}

TEST(SimdBlock, TheLetterMaskHasExactlyTheAsciiLetters) {
  for (unsigned code = 0; code < 256; ++code) {
    std::array<char, SimdBlock::kSize> bytes{};
    bytes[code % bytes.size()] = static_cast<char>(code);
    const bool letter = (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
    ASSERT_EQ(SimdBlock(bytes.data()).letters(), static_cast<ByteMask>(letter)
                                                     << code % bytes.size());
  }
}

}  // namespace
}  // namespace xiangqi::testing
