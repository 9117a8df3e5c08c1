// The folder referee/ decides when a game has ended, and with what result. docs/rulings.md explains
// the rules for a reader who does not know them.
//
// `History`, in this file, follows a game move by move and notices a repeated position or the move
// limit. ruling.hpp has the endings on which all rule sets agree, such as checkmate. The rule sets
// differ on who is to blame for a repetition, so each implements `RepetitionRules` in a folder of
// its own: wxf/ for the World Xiangqi Federation, and cxa/ for the Chinese Xiangqi Association.
// referee.cpp builds the public `Referee` on these.
//
// A decision is first a `Verdict`, which is cheap. It becomes a `Ruling`, with an explanation, only
// if it is to be shown.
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

/// The moves and positions of a game so far, and the verdicts that depend on them. A move normally
/// costs only the update of one approximate counter. Repetitions are counted exactly, and checks
/// and chases are worked out, only when a verdict may need them.
///
/// Every function that takes a position needs the position after the last move that was noted.
class History {
 public:
  /// Begins a new game, reusing the memory that was allocated for the previous game.
  void start(const Position& position, const RefereeSettings& settings);

  /// Records the move that led to the position. Returns false if `verdict` is certain to find
  /// nothing, so that the caller can skip it.
  bool note(const Position& position, const Played& played) {
    make_room();
    ++ply_;
    if (played.captured) note_capture(ply_, played.captured.kind());
    return note_move(ix(ply_), played.move.from, played.move.to, position.key());
  }

  // The next four functions are the parts of `note`, for a hot loop that counts the plies itself.
  // The loop calls `make_room` first, then `note_capture` and `note_move` for its moves, and
  // `set_ply` last. It must stop as soon as `note_move` returns true.
  void make_room() {
    if (ply_ + 1 == capacity_) grow();
  }
  /// Records that a piece of this kind was captured at `ply`, which restarts the count towards the
  /// move limit.
  XIANGQI_ALWAYS_INLINE void note_capture(int ply, Kind kind) {
    last_capture_ = ply;
    mating_pieces_ -= static_cast<int>((kMatingKinds >> ix(kind)) & 1U);
    move_limit_ply_ = std::int64_t{ply} + move_limit_;
    update_attention_ply();
  }
  /// Stores the move at `ply` and the key of the position after it. Returns true if `verdict` may
  /// find something, or if the arrays are full.
  XIANGQI_ALWAYS_INLINE bool note_move(std::size_t ply, Point from, Point to, std::uint64_t key) {
    assert(ply < ix(capacity_));
    moves_[ply] = {from, to};
    keys_[ply] = key;
    return count_approximately(key) || ply >= attention_ply_;
  }
  /// Sets the number of plies played, after a loop that called `note_move` itself.
  void set_ply(int ply) { ply_ = ply; }

  /// Looks for a dead position, a repetition and the move limit, in that order.
  [[nodiscard]] std::optional<Verdict> verdict(const Position& position);
  /// The verdict on a repetition, if the position has occurred at least `occurrences` times.
  [[nodiscard]] std::optional<Verdict> repetition(const Position& position, int occurrences);
  /// The verdict with its explanation added.
  [[nodiscard]] Ruling ruling(const Verdict& verdict, const Position& position) const {
    return make_ruling(verdict, position, moves_after(0), rules_.get());
  }
  /// The number of moves noted since `start`.
  [[nodiscard]] int ply() const { return ply_; }
  /// The ply of the latest capture, or 0 if there has been none since `start`.
  [[nodiscard]] int last_capture() const { return last_capture_; }
  /// The repetition rules in force; null under `RuleSet::kNone`.
  [[nodiscard]] const RepetitionRules* rules() const { return rules_.get(); }

 private:
  /// How the position at one ply repeats earlier positions.
  struct Occurrence {
    int previous;  // The ply at which the same position last occurred, or -1.
    int count;     ///< How often the position has occurred, this time included.
  };
  // A counter of one byte. It is an enum because a store to a plain byte may alias anything, which
  // would make the compiler reload other values.
  enum class ApproximateCount : std::uint8_t {};
  // A mask of the chariot, horse and soldier. While one of these is on the board, no position is
  // dead.
  static constexpr unsigned kMatingKinds =
      1U << ix(Kind::kChariot) | 1U << ix(Kind::kHorse) | 1U << ix(Kind::kSoldier);

  /// Counts an occurrence of a position approximately. Positions whose keys have the same low bits
  /// share a counter, so a count may be too high but never too low. Returns true, and leaves the
  /// counter as it is, if the position may have occurred often enough for a verdict.
  XIANGQI_ALWAYS_INLINE bool count_approximately(std::uint64_t key) {
    ApproximateCount& count = approximate_counts_[key % approximate_counts_.size()];
    if (count == count_threshold_) [[unlikely]]
      return true;
    count = static_cast<ApproximateCount>(ix(count) + 1);
    return false;
  }
  /// Sets `attention_ply_`, so that one comparison in `note_move` replaces three tests: for a
  /// possibly dead position, for the move limit, and for the end of the allocated arrays.
  XIANGQI_ALWAYS_INLINE void update_attention_ply() {
    attention_ply_ = static_cast<std::uint32_t>(
        mating_pieces_ == 0 ? 0 : std::clamp<std::int64_t>(move_limit_ply_, 0, capacity_ - 1));
  }
  /// Fills in `occurrences_` up to the present ply.
  void count_exactly();
  /// Doubles the number of plies that the arrays can hold.
  void grow();
  /// The moves that were played after the first `ply` moves.
  [[nodiscard]] std::span<const Move> moves_after(int ply) const {
    return std::span(moves_).subspan(ix(ply + 1), ix(ply_ - ply));
  }
  /// Whether the game is drawn by the limit on moves without a capture.
  [[nodiscard]] bool limit_reached(const Position& position);

  RefereeSettings settings_;
  /// The number of plies without a capture that draws the game; the largest int if there is no
  /// limit.
  int move_limit_ = 0;
  int mating_pieces_ = 0;  ///< How many chariots, horses and soldiers are on the board.
  /// False for a composed position, whose move number means nothing.
  bool has_true_move_number_ = false;
  std::int64_t move_limit_ply_ = 0;  // The ply at which the quiet plies reach the move limit.
  std::uint32_t attention_ply_ = 0;  // The ply from which `note_move` always returns true.
  int last_capture_ = 0;
  int ply_ = 0;
  int capacity_ = 0;  // The size of the next three vectors, which are indexed by ply.
  std::vector<Move> moves_;
  std::vector<std::uint64_t> keys_;
  std::vector<Occurrence> occurrences_;
  /// How often positions have occurred, indexed by the low bits of their keys (see
  /// `count_approximately`).
  std::array<ApproximateCount, 1024> approximate_counts_{};
  /// The value at which an approximate count stops, and the position may be a repetition.
  ApproximateCount count_threshold_{};
  int counted_to_ = -1;  ///< The last ply for which `occurrences_` is filled in.
  // A hash table of position keys, with linear probing. A key's slot holds `epoch_` plus the ply at
  // which the key last occurred. A value below `epoch_ + last_capture_` counts as an empty slot, so
  // a capture or a new game empties the table without touching it.
  std::vector<std::uint64_t> slots_;
  /// The size of `slots_` minus one, which turns a key into an index.
  std::size_t slot_mask_ = 0;
  /// The offset that is added to each ply in `slots_`. It grows with every new game.
  std::uint64_t epoch_ = 1;
  std::unique_ptr<RepetitionRules> rules_;
  // The value of `last_capture_` when `rules_` last graded a repetition.
  int graded_since_ = -1;
  /// The last ply whose check, if it gave one, is counted in `checks_`.
  int checks_counted_to_ = 0;
  /// For each side, the checks that it gave between the last capture and `checks_counted_to_`.
  std::array<int, 2> checks_{};
};

}  // namespace xiangqi
