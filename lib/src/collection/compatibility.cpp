#include "collection/compatibility.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace xiangqi {
namespace {

using Members = std::span<const std::uint32_t>;

/// Computes `hash_compatible_sets`. The hash of a set is the sum of its members' hashes, so it can
/// be added up in any order and in parts.
class FitSummer {
 public:
  explicit FitSummer(const std::vector<Description>& all) : all_(all), sums_(all.size()) {
    own_.reserve(all.size());
    for (std::uint32_t i = 0; i < all.size(); ++i) {
      const auto bytes = std::bit_cast<std::array<char, sizeof i>>(i);
      own_.push_back(hash_of({bytes.data(), bytes.size()}));
    }
  }

  /// Adds to the sum of each target the hashes of the sources that are compatible with it. Every
  /// target is already known to be compatible with every source in the fields before `kPart`.
  template <std::size_t kPart>
  void gather(Members takers, Members givers) {
    constexpr std::size_t kFew = 3;
    if (std::min(takers.size(), givers.size()) <= kFew) return try_each_pair(takers, givers, kPart);
    if constexpr (kPart == std::tuple_size_v<Description>) {
      Hash sum;
      for (const std::uint32_t giver : givers) add(sum, own_[giver]);
      for (const std::uint32_t taker : takers) add(sums_[taker], sum);
    } else {
      // In a compatible pair, either the target's value is a prefix of the source's, or the
      // source's value is a proper prefix of the target's. Each of the two loops handles one case,
      // by pairing the records that have one value with a contiguous range of the other sorted
      // list.
      const std::vector<std::uint32_t> sorted_takers = sorted(takers, kPart);
      const std::vector<std::uint32_t> sorted_givers = sorted(givers, kPart);
      for_each_value(sorted_takers, kPart, [&](Members same, Extent value) {
        gather<kPart + 1>(same, within(sorted_givers, kPart, value));
      });
      for_each_value(sorted_givers, kPart, [&](Members same, Extent value) {
        if (value.begin + 1 < value.end)
          gather<kPart + 1>(within(sorted_takers, kPart, {value.begin + 1, value.end}), same);
      });
    }
  }

  std::vector<Hash> finish() { return std::move(sums_); }

 private:
  static void add(Hash& sum, Hash term) {
    sum.low += term.low;
    sum.high += term.high;
  }

  void try_each_pair(Members takers, Members givers, std::size_t first_part) {
    for (const std::uint32_t taker : takers) {
      for (const std::uint32_t giver : givers) {
        std::size_t part = first_part;
        while (part < all_[taker].size() && fits(all_[taker][part], all_[giver][part])) ++part;
        if (part == all_[taker].size()) add(sums_[taker], own_[giver]);
      }
    }
  }

  [[nodiscard]] std::vector<std::uint32_t> sorted(Members members, std::size_t part) const {
    std::vector<std::uint32_t> order(members.begin(), members.end());
    const auto before = [&](std::uint32_t a, std::uint32_t b) {
      return all_[a][part].begin < all_[b][part].begin;
    };
    if (!std::is_sorted(order.begin(), order.end(), before))
      std::sort(order.begin(), order.end(), before);
    return order;
  }

  [[nodiscard]] Members within(Members members, std::size_t part, Extent range) const {
    const auto first_from = [&](std::uint32_t limit) {
      return std::partition_point(members.begin(), members.end(),
                                  [&](std::uint32_t i) { return all_[i][part].begin < limit; });
    };
    return {first_from(range.begin), first_from(range.end)};
  }

  template <class Visit>
  void for_each_value(Members members, std::size_t part, Visit&& visit) const {
    while (!members.empty()) {
      const Extent value = all_[members.front()][part];
      std::size_t count = 1;
      while (count < members.size() && all_[members[count]][part].begin == value.begin) ++count;
      visit(members.first(count), value);
      members = members.subspan(count);
    }
  }

  const std::vector<Description>& all_;
  std::vector<Hash> own_;
  std::vector<Hash> sums_;
};

}  // namespace

void PrefixTree::add(std::string_view text) { bounds_.push_back((bytes_ += text).size()); }

std::vector<Extent> PrefixTree::extents() const {
  const auto text = [&](std::uint32_t i) {
    return std::string_view(bytes_.data() + bounds_[i], bounds_[i + 1] - bounds_[i]);
  };
  std::vector<std::uint32_t> order(bounds_.size() - 1);
  std::iota(order.begin(), order.end(), 0U);
  const auto before = [&](std::uint32_t a, std::uint32_t b) { return text(a) < text(b); };
  if (!std::is_sorted(order.begin(), order.end(), before))
    std::sort(order.begin(), order.end(), before);

  // Equal strings count as one value, and `ends` holds the end of the range of each value.
  std::vector<Extent> extents(order.size());
  std::vector<std::uint32_t> ends;
  // The previous string and its prefixes, whose ranges have not ended yet.
  std::vector<std::uint32_t> open;
  for (const std::uint32_t i : order) {
    const auto value = static_cast<std::uint32_t>(ends.size());
    for (; !open.empty() && !text(i).starts_with(text(open.back())); open.pop_back())
      ends[extents[open.back()].begin] = value;
    const bool known = !open.empty() && text(i).size() == text(open.back()).size();
    extents[i].begin = known ? extents[open.back()].begin : value;
    if (known) continue;
    ends.push_back(0);
    open.push_back(i);
  }
  for (const std::uint32_t i : open)
    ends[extents[i].begin] = static_cast<std::uint32_t>(ends.size());
  for (Extent& extent : extents) extent.end = ends[extent.begin];
  return extents;
}

std::vector<Hash> hashes_of_fits(const std::vector<Description>& descriptions) {
  std::vector<std::uint32_t> all(descriptions.size());
  std::iota(all.begin(), all.end(), 0U);
  FitSummer summer(descriptions);
  summer.gather<0>(all, all);
  return summer.finish();
}

}  // namespace xiangqi
