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

/// Each ply costs one small counter; repetitions are counted exactly, and checks and chases worked
/// out, only when a ruling may need them.
/// Functions that take a position need the one after the last move noted.
class History {
 public:
  /// Begins a game, keeping the memory of the last.
  void start(const Position& position, const RefereeSettings& settings);

  /// Records the move that led to the position. False if `verdict` is certain to find nothing.
  XIANGQI_ALWAYS_INLINE bool note(const Position& position, const Played& played) {
    const int ply = ++ply_;
    if (ply == room_) [[unlikely]]
      grow();
    moves_[ix(ply)] = played.move;
    keys_[ix(ply)] = position.key();
    if (played.captured) {
      last_capture_ = ply;
      strikers_ -= static_cast<int>((kStrikers >> ix(played.captured.kind())) & 1U);
      if (strikers_ == 0) watch_from_ = 0;
    }
    return tally(position.key()) || position.quiet_plies() >= watch_from_;
  }

  /// A dead position, a repetition or the move limit, in that order.
  [[nodiscard]] std::optional<Verdict> verdict(const Position& position);
  /// The verdict if the position has occurred at least this often.
  [[nodiscard]] std::optional<Verdict> repetition(const Position& position, int occurrences);
  [[nodiscard]] Ruling ruling(const Verdict& verdict, const Position& position) const {
    return make_ruling(verdict, position, moves_after(0), rules_.get());
  }
  [[nodiscard]] int ply() const { return ply_; }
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
  int watch_from_ = 0;  // The quiet plies from which each position needs a verdict.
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
