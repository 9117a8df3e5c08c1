// Which of many partial descriptions fit one another, without trying every pair.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/hash.hpp"

namespace xiangqi {

/// A value in a tree of ever fuller values, such as lines that go on from one another. It is the
/// range that it and all those fuller values take in sorted order.
struct Extent {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

[[nodiscard]] constexpr bool covers(Extent outer, Extent inner) {
  return outer.begin <= inner.begin && inner.begin < outer.end;
}
[[nodiscard]] constexpr bool fits(Extent a, Extent b) { return covers(a, b) || covers(b, a); }

/// Strings, of which each is a fuller value than those that it starts with.
class PrefixTree {
 public:
  void add(std::string_view text);
  /// Of each string, in the order in which they were added.
  [[nodiscard]] std::vector<Extent> extents() const;

 private:
  std::string bytes_;
  std::vector<std::size_t> bounds_{0};
};

/// Two descriptions fit if all their parts do. The deepest tree should come last.
using Description = std::array<Extent, 9>;

/// For each description a hash of the set of those that it fits, which include itself.
[[nodiscard]] std::vector<Hash> hashes_of_fits(const std::vector<Description>& descriptions);

}  // namespace xiangqi
