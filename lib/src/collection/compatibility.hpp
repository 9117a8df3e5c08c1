// Finding which of many partly known records are compatible, without comparing every pair. A record
// is a list of strings, its fields. Two strings are compatible if one is a prefix of the other, and
// two records are compatible if all their fields are.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/hash.hpp"

namespace xiangqi {

/// Stands for one string of a `PrefixTree`. Among the tree's distinct strings in sorted order,
/// `begin` is the index of this string, and the range also covers every string that extends it.
struct PrefixRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// Whether the string of `outer` is a prefix of the string of `inner`.
[[nodiscard]] constexpr bool covers(PrefixRange outer, PrefixRange inner) {
  return outer.begin <= inner.begin && inner.begin < outer.end;
}
/// Whether either of the two strings is a prefix of the other.
[[nodiscard]] constexpr bool are_compatible(PrefixRange a, PrefixRange b) {
  return covers(a, b) || covers(b, a);
}

/// Turns strings into `PrefixRange`s, so that a test for a prefix only compares numbers.
class PrefixTree {
 public:
  void add(std::string_view text);
  /// The range of each string, in the order in which the strings were added.
  [[nodiscard]] std::vector<PrefixRange> ranges() const;

 private:
  /// All the added strings, joined with nothing between them.
  std::string bytes_;
  /// String `i` runs from `bounds_[i]` to `bounds_[i + 1]` in `bytes_`.
  std::vector<std::size_t> bounds_{0};
};

/// The fields of one record. For speed, the field with the longest chains of prefixes should be
/// last.
using FieldRanges = std::array<PrefixRange, 9>;

/// For each record, a hash of the set of records that are compatible with it, itself included. Two
/// records get the same hash if they are compatible with exactly the same records.
[[nodiscard]] std::vector<Hash> hash_compatible_sets(const std::vector<FieldRanges>& records);

}  // namespace xiangqi
