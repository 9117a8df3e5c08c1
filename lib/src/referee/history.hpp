// The positions that a game has been through, and the rulings that depend on them.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "referee/ruling.hpp"
#include "text/compiler.hpp"

namespace xiangqi {

/// Each ply costs one small counter; repetitions are counted exactly, and checks and chases worked
/// out, only when a ruling may need them.
/// Functions that take a position need the one after the last move noted.
class History {
 public:
  /// Begins a game, keeping the memory of the last.
  void start(const Position& position, const RefereeSettings& settings);

  /// Records the move that led to the position. False if `verdict` is certain to find nothing.
  bool note(const Position& position, const Played& played) {
    make_room();
    ++ply_;
    if (played.captured) note_capture(ply_, played.captured.kind());
    return note_move(ix(ply_), played.move.from, played.move.to, position.key());
  }

  // The parts of `note`, for a loop that counts the plies itself. It begins with `make_room`, stops
  // when `note_move` says true, if not before, and ends with `arrive_at`.
  void make_room() {
    if (ply_ + 1 == room_) grow();
  }
  XIANGQI_ALWAYS_INLINE void note_capture(int ply, Kind kind) {
    last_capture_ = ply;
    strikers_ -= static_cast<int>((kStrikers >> ix(kind)) & 1U);
    limit_from_ = std::int64_t{ply} + move_limit_;
    set_due();
  }
  XIANGQI_ALWAYS_INLINE bool note_move(std::size_t ply, Point from, Point to, std::uint64_t key) {
    assert(ply < ix(room_));
    moves_[ply] = {from, to};
    keys_[ply] = key;
    return tally(key) || ply >= due_;
  }
  void arrive_at(int ply) { ply_ = ply; }

  /// A dead position, a repetition or the move limit, in that order.
  [[nodiscard]] std::optional<Verdict> verdict(const Position& position);
  /// The verdict if the position has occurred at least this often.
  [[nodiscard]] std::optional<Verdict> repetition(const Position& position, int occurrences);
  [[nodiscard]] Ruling ruling(const Verdict& verdict, const Position& position) const {
    return make_ruling(verdict, position, moves_after(0), rules_.get());
  }
  [[nodiscard]] int ply() const { return ply_; }
  [[nodiscard]] int last_capture() const { return last_capture_; }
  /// Null without a rule set.
  [[nodiscard]] const RepetitionRules* rules() const { return rules_.get(); }

 private:
  struct Occurrence {
    int previous;  // The ply of the same position's last occurrence.
    int count;
  };
  enum class Tally : std::uint8_t {};  // Not a plain byte, a store to which may change anything.
  // While one of these kinds is on the board, no position is dead.
  static constexpr unsigned kStrikers =
      1U << ix(Kind::kChariot) | 1U << ix(Kind::kHorse) | 1U << ix(Kind::kSoldier);

  /// Counts a position along with all others whose keys end alike, so the count is never too low.
  /// True if it may have occurred often enough for a ruling; the count then stays where it is.
  XIANGQI_ALWAYS_INLINE bool tally(std::uint64_t key) {
    Tally& count = tallies_[key % tallies_.size()];
    if (count == highest_tally_) [[unlikely]]
      return true;
    count = static_cast<Tally>(ix(count) + 1);
    return false;
  }
  /// One number stands for three tests: a dead position, the move limit, and the room's end.
  XIANGQI_ALWAYS_INLINE void set_due() {
    due_ = static_cast<std::uint32_t>(
        strikers_ == 0 ? 0 : std::clamp<std::int64_t>(limit_from_, 0, room_ - 1));
  }
  /// Fills in `occurrences_` up to the present ply.
  void count_exactly();
  void grow();
  [[nodiscard]] std::span<const Move> moves_after(int ply) const {
    return std::span(moves_).subspan(ix(ply + 1), ix(ply_ - ply));
  }
  [[nodiscard]] bool limit_reached(const Position& position);

  RefereeSettings settings_;
  int move_limit_ = 0;
  int strikers_ = 0;
  bool has_true_move_number_ = false;
  std::int64_t limit_from_ = 0;  // The ply at which the quiet plies reach the move limit.
  std::uint32_t due_ = 0;        // The ply from which `note_move` says true.
  int last_capture_ = 0;
  int ply_ = 0;
  int room_ = 0;  // The size of the next three, which are indexed by ply.
  std::vector<Move> moves_;
  std::vector<std::uint64_t> keys_;
  std::vector<Occurrence> occurrences_;
  std::array<Tally, 1024> tallies_{};
  Tally highest_tally_{};
  int counted_to_ = -1;
  // A hash table with linear probing. A key's slot holds epoch_ + the ply at which it last
  // occurred. A capture or a new game frees them all by raising the floor.
  std::vector<std::uint64_t> slots_;
  std::size_t slot_mask_ = 0;
  std::uint64_t epoch_ = 1;
  std::unique_ptr<RepetitionRules> rules_;
  int graded_since_ = -1;  // The capture from which the rules remember moves.
  int checks_counted_to_ = 0;
  std::array<int, 2> checks_{};
};

}  // namespace xiangqi
