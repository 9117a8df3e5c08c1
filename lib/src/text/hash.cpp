#include "text/hash.hpp"

#include <xxhash.h>

namespace xiangqi {

Hash hash_of(std::string_view bytes, std::uint64_t seed) {
  const XXH128_hash_t hash = XXH3_128bits_withSeed(bytes.data(), bytes.size(), seed);
  return {hash.low64, hash.high64};
}

}  // namespace xiangqi
