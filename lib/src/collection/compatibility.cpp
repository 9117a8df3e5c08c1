#include "collection/compatibility.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace xiangqi {
namespace {

/// Some of the records, given by their indexes.
using Members = std::span<const std::uint32_t>;

/// Computes `hash_compatible_sets`. The hash of a set is the sum of its members' hashes, so it can
/// be added up in any order and in parts.
class CompatibleSetHasher {
 public:
  explicit CompatibleSetHasher(const std::vector<FieldRanges>& all) : all_(all), sums_(all.size()) {
    own_.reserve(all.size());
    for (std::uint32_t i = 0; i < all.size(); ++i) {
      const auto bytes = std::bit_cast<std::array<char, sizeof i>>(i);
      own_.push_back(hash_of({bytes.data(), bytes.size()}));
    }
  }

  /// Adds to the sum of each target the hashes of the sources that are compatible with it. Every
  /// target is already known to be compatible with every source in the fields before `kField`.
  template <std::size_t kField>
  void gather(Members targets, Members sources) {
    constexpr std::size_t kFew = 3;
    if (std::min(targets.size(), sources.size()) <= kFew)
      return try_each_pair(targets, sources, kField);
    if constexpr (kField == std::tuple_size_v<FieldRanges>) {
      Hash sum;
      for (const std::uint32_t source : sources) add(sum, own_[source]);
      for (const std::uint32_t target : targets) add(sums_[target], sum);
    } else {
      // In a compatible pair, either the target's value is a prefix of the source's, or the
      // source's value is a proper prefix of the target's. Each of the two loops handles one case,
      // by pairing the records that have one value with a contiguous range of the other sorted
      // list.
      const std::vector<std::uint32_t> sorted_targets = sorted(targets, kField);
      const std::vector<std::uint32_t> sorted_sources = sorted(sources, kField);
      for_each_value(sorted_targets, kField, [&](Members same, PrefixRange value) {
        gather<kField + 1>(same, within(sorted_sources, kField, value));
      });
      for_each_value(sorted_sources, kField, [&](Members same, PrefixRange value) {
        if (value.begin + 1 < value.end)
          gather<kField + 1>(within(sorted_targets, kField, {value.begin + 1, value.end}), same);
      });
    }
  }

  std::vector<Hash> finish() { return std::move(sums_); }

 private:
  static void add(Hash& sum, Hash term) {
    sum.low += term.low;
    sum.high += term.high;
  }

  /// Does the work of `gather` by comparing each target with each source, from `first_field` on.
  void try_each_pair(Members targets, Members sources, std::size_t first_field) {
    for (const std::uint32_t target : targets) {
      for (const std::uint32_t source : sources) {
        std::size_t field = first_field;
        while (field < all_[target].size() &&
               are_compatible(all_[target][field], all_[source][field]))
          ++field;
        if (field == all_[target].size()) add(sums_[target], own_[source]);
      }
    }
  }

  [[nodiscard]] std::vector<std::uint32_t> sorted(Members members, std::size_t field) const {
    std::vector<std::uint32_t> order(members.begin(), members.end());
    const auto before = [&](std::uint32_t a, std::uint32_t b) {
      return all_[a][field].begin < all_[b][field].begin;
    };
    if (!std::is_sorted(order.begin(), order.end(), before))
      std::sort(order.begin(), order.end(), before);
    return order;
  }

  /// The members whose field begins inside the range. The members must be sorted by that field.
  [[nodiscard]] Members within(Members members, std::size_t field, PrefixRange range) const {
    const auto first_from = [&](std::uint32_t limit) {
      return std::partition_point(members.begin(), members.end(),
                                  [&](std::uint32_t i) { return all_[i][field].begin < limit; });
    };
    return {first_from(range.begin), first_from(range.end)};
  }

  /// Calls `visit(records, value)` for each run of members that have the same value in the field.
  /// The members must be sorted by that field.
  template <class Visit>
  void for_each_value(Members members, std::size_t field, Visit&& visit) const {
    while (!members.empty()) {
      const PrefixRange value = all_[members.front()][field];
      std::size_t count = 1;
      while (count < members.size() && all_[members[count]][field].begin == value.begin) ++count;
      visit(members.first(count), value);
      members = members.subspan(count);
    }
  }

  const std::vector<FieldRanges>& all_;
  /// The hash that stands for each record, made from the record's index.
  std::vector<Hash> own_;
  /// For each record, the sum of `own_` over the compatible records found so far.
  std::vector<Hash> sums_;
};

}  // namespace

void PrefixTree::add(std::string_view text) { bounds_.push_back((bytes_ += text).size()); }

std::vector<PrefixRange> PrefixTree::ranges() const {
  const auto text = [&](std::uint32_t i) {
    return std::string_view(bytes_.data() + bounds_[i], bounds_[i + 1] - bounds_[i]);
  };
  std::vector<std::uint32_t> order(bounds_.size() - 1);
  std::iota(order.begin(), order.end(), 0U);
  const auto before = [&](std::uint32_t a, std::uint32_t b) { return text(a) < text(b); };
  if (!std::is_sorted(order.begin(), order.end(), before))
    std::sort(order.begin(), order.end(), before);

  // Equal strings count as one value, and `ends` holds the end of the range of each value.
  std::vector<PrefixRange> ranges(order.size());
  std::vector<std::uint32_t> ends;
  // The previous string and its prefixes, whose ranges have not ended yet.
  std::vector<std::uint32_t> open;
  for (const std::uint32_t i : order) {
    const auto value = static_cast<std::uint32_t>(ends.size());
    for (; !open.empty() && !text(i).starts_with(text(open.back())); open.pop_back())
      ends[ranges[open.back()].begin] = value;
    const bool known = !open.empty() && text(i).size() == text(open.back()).size();
    ranges[i].begin = known ? ranges[open.back()].begin : value;
    if (known) continue;
    ends.push_back(0);
    open.push_back(i);
  }
  for (const std::uint32_t i : open)
    ends[ranges[i].begin] = static_cast<std::uint32_t>(ends.size());
  for (PrefixRange& range : ranges) range.end = ends[range.begin];
  return ranges;
}

std::vector<Hash> hash_compatible_sets(const std::vector<FieldRanges>& records) {
  std::vector<std::uint32_t> all(records.size());
  std::iota(all.begin(), all.end(), 0U);
  CompatibleSetHasher hasher(records);
  hasher.gather<0>(all, all);
  return hasher.finish();
}

}  // namespace xiangqi
