// The transposition table of the search for mates.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace xiangqi {

/// The length of a mate that does not exist. Lengths are in moves of the attacker.
inline constexpr int kNever = 30'000;

/// What has been proved about a position with the attacker to move.
struct MateEntry {
  /// Adds to `work`, which stops at its largest value.
  void add_work(std::uint64_t nodes) {
    constexpr std::uint32_t kMaxWork = (1U << 31U) - 1;
    work = std::min<std::uint64_t>(work + nodes, kMaxWork) & kMaxWork;
  }

  std::uint64_t key = 0;      ///< The position's hash key, or 0 in an empty slot.
  std::int16_t at_least = 1;  ///< No mate is shorter.
  /// A bit for each of the first 16 moves in the order of generation, set if it can never mate.
  std::uint16_t dropped_moves = 0;
  std::uint32_t is_mate : 1 = 0;  ///< There is a mate of exactly `at_least` moves.
  std::uint32_t work : 31 = 0;    ///< The nodes that have been spent on the position.
};

/// A hash table of `MateEntry`. It starts small, as most problems are, and grows to a limit. From
/// then on it makes room by forgetting the entries that cost the least work.
class MateTable {
 public:
  /// 64 MiB. A table briefly needs twice its size while it makes room.
  static constexpr std::size_t kMaxSlots = std::size_t{1} << 22U;

  /// `max_slots` must be a power of two.
  explicit MateTable(std::size_t max_slots = kMaxSlots);

  /// The position's entry, or null. The pointer is valid until the next `store`.
  [[nodiscard]] const MateEntry* find(std::uint64_t key) const {
    const MateEntry& slot = slots_[index_of(key)];
    return slot.key == 0 ? nullptr : &slot;
  }
  /// Stores the entry, unless the table knows more about its position.
  void store(const MateEntry& entry);

  /// Whether the entries prove that a position with this `at_least` has no mate of any length.
  ///
  /// A position gets the bound N only if each of its moves has a defence that leads to a bound of
  /// N - 1 or more. So if no position has exactly the bound G, the defender can stay for ever among
  /// the positions whose bound is above G. This is what ends the search of a perpetual check.
  [[nodiscard]] bool rules_out_every_length(int at_least) const;

 private:
  /// The slot that holds the key, or else the empty slot where it belongs.
  [[nodiscard]] std::size_t index_of(std::uint64_t key) const {
    auto index = static_cast<std::size_t>(key & mask_);
    while (slots_[index].key != key && slots_[index].key != 0) index = (index + 1) & mask_;
    return index;
  }
  void make_room();

  std::size_t max_slots_;
  std::vector<MateEntry> slots_;
  std::size_t mask_;
  std::size_t size_ = 0;
  /// How many positions have each value of `at_least`. A forgotten position still counts, because
  /// the bounds of others may rest on it.
  std::vector<std::uint64_t> positions_with_bound_;
};

}  // namespace xiangqi
