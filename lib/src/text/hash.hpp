#pragma once

#include <cstdint>
#include <string_view>

namespace xiangqi {

/// A 128-bit hash (XXH3). Among a billion inputs, the chance of any collision is about 1 in 10^21.
struct Hash {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
  friend bool operator==(const Hash&, const Hash&) = default;
};

[[nodiscard]] Hash hash_of(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace xiangqi
