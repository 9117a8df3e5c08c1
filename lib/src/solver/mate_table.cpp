#include "solver/mate_table.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace xiangqi {
namespace {

constexpr std::size_t kFirstSlots = 256;

/// Entries whose work is within a factor of two are forgotten together.
std::size_t work_class(const MateEntry& entry) {
  return static_cast<std::size_t>(std::bit_width(static_cast<std::uint32_t>(entry.work)));
}

/// The lowest class of work from which on there are at most `room` entries.
std::size_t lowest_class_that_fits(const std::vector<MateEntry>& slots, std::size_t room) {
  std::array<std::size_t, 32> counts{};
  for (const MateEntry& entry : slots) counts[work_class(entry)] += entry.key != 0 ? 1 : 0;
  std::size_t lowest = counts.size();
  for (; lowest > 0 && counts[lowest - 1] <= room; --lowest) room -= counts[lowest - 1];
  return lowest;
}

}  // namespace

MateTable::MateTable(std::size_t max_slots)
    : max_slots_(max_slots), slots_(std::min(kFirstSlots, max_slots)), mask_(slots_.size() - 1) {}

void MateTable::store(const MateEntry& entry) {
  if (entry.key == 0) return;
  MateEntry& slot = slots_[index_of(entry.key)];
  const bool is_new = slot.key == 0;
  if (slot.at_least > entry.at_least || slot.is_mate != 0) return;
  if (!is_new && slot.at_least != kNever)
    --positions_with_bound_[static_cast<std::size_t>(slot.at_least)];
  slot = entry;
  if (const auto bound = static_cast<std::size_t>(entry.at_least); bound != kNever) {
    if (bound >= positions_with_bound_.size()) positions_with_bound_.resize(bound + 1);
    ++positions_with_bound_[bound];
  }
  if (is_new && ++size_ > slots_.size() / 2) make_room();
}

void MateTable::make_room() {
  const bool can_grow = slots_.size() < max_slots_;
  const std::size_t lowest_kept = can_grow ? 0 : lowest_class_that_fits(slots_, size_ / 2);
  const std::vector<MateEntry> old =
      std::exchange(slots_, std::vector<MateEntry>(std::min(4 * slots_.size(), max_slots_)));
  mask_ = slots_.size() - 1;
  size_ = 0;
  for (const MateEntry& entry : old) {
    if (entry.key == 0 || work_class(entry) < lowest_kept) continue;
    slots_[index_of(entry.key)] = entry;
    ++size_;
  }
}

bool MateTable::rules_out_every_length(int at_least) const {
  // The search does not store every position whose bound is 1 or 2, so those counts prove nothing.
  for (std::size_t bound = 3; std::cmp_less(bound, at_least); ++bound) {
    if (bound >= positions_with_bound_.size() || positions_with_bound_[bound] == 0) return true;
  }
  return false;
}

}  // namespace xiangqi
