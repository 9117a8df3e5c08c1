// The positions that a game has been through, and the rulings that depend on them.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "referee/ruling.hpp"
#include "text/compiler.hpp"

namespace xiangqi {

/// Each ply costs one hash lookup; checks and chases are worked out only when a ruling needs them.
/// Functions that take a position need the one after the last move noted.
class History {
 public:
  /// Begins a game, keeping the memory of the last.
  void start(const Position& position, const RefereeSettings& settings);

  /// Records the move that led to the position. False if `verdict` is certain to find nothing.
  XIANGQI_ALWAYS_INLINE bool note(const Position& position, const Played& played) {
    if (++ply_ == room_) [[unlikely]]
      grow();
    moves_[ix(ply_)] = played.move;
    if (played.captured) {
      last_capture_ = ply_;
      strikers_ -= static_cast<int>((kStrikers >> ix(played.captured.kind())) & 1U);
    }
    return remember(position.key()) >= settings_.repetitions || strikers_ == 0 ||
           position.quiet_plies() >= move_limit_;
  }

  /// A dead position, a repetition or the move limit, in that order.
  [[nodiscard]] std::optional<Verdict> verdict(const Position& position);
  /// The verdict if the position has occurred at least this often.
  [[nodiscard]] std::optional<Verdict> repetition(const Position& position, int occurrences);
  [[nodiscard]] Ruling ruling(const Verdict& verdict, const Position& position) const {
    return make_ruling(verdict, position, moves_after(0), rules_.get());
  }
  /// Null without a rule set.
  [[nodiscard]] const RepetitionRules* rules() const { return rules_.get(); }

 private:
  struct Occurrence {
    std::uint64_t key;
    int previous;  // The ply of the same position's last occurrence.
    int count;
  };
  // While one of these kinds is on the board, no position is dead.
  static constexpr unsigned kStrikers =
      1U << ix(Kind::kChariot) | 1U << ix(Kind::kHorse) | 1U << ix(Kind::kSoldier);

  /// Notes the present position, and returns how often it has occurred. `slots_` is a hash table
  /// with linear probing, whose entry for a key is the ply at which it last occurred.
  XIANGQI_ALWAYS_INLINE int remember(std::uint64_t key) {
    const std::uint64_t floor = epoch_ + ix(last_capture_);
    std::size_t slot = key & slot_mask_;
    Occurrence now{key, 0, 1};
    for (; slots_[slot] >= floor; slot = (slot + 1) & slot_mask_) {
      const Occurrence& earlier = occurrences_[slots_[slot] - epoch_];
      if (earlier.key != key) continue;
      now = {key, static_cast<int>(slots_[slot] - epoch_), earlier.count + 1};
      break;
    }
    occurrences_[ix(ply_)] = now;
    slots_[slot] = epoch_ + ix(ply_);
    return now.count;
  }
  void grow();
  [[nodiscard]] std::span<const Move> moves_after(int ply) const {
    return std::span(moves_).subspan(ix(ply + 1), ix(ply_ - ply));
  }
  [[nodiscard]] bool limit_reached(const Position& position);

  RefereeSettings settings_;
  int move_limit_ = 0;
  int strikers_ = 0;
  int last_capture_ = 0;
  int ply_ = 0;
  int room_ = 0;  // The size of the next two, which are indexed by ply.
  std::vector<Move> moves_;
  std::vector<Occurrence> occurrences_;
  // Each slot holds epoch_ + ply. A capture or a new game frees them all by raising the floor.
  std::vector<std::uint64_t> slots_;
  std::size_t slot_mask_ = 0;
  std::uint64_t epoch_ = 1;
  std::unique_ptr<RepetitionRules> rules_;
  int graded_since_ = -1;  // The capture from which the rules remember moves.
  int checks_counted_to_ = 0;
  std::array<int, 2> checks_{};
};

}  // namespace xiangqi
