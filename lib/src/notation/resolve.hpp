// From a pattern to the move that it means in a position, or to the reason that there is none.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <optional>
#include <vector>

#include "notation/pattern.hpp"
#include "rules/mover.hpp"
#include "text/compiler.hpp"
#include "xiangqi/message.hpp"

namespace xiangqi {

/// Turns a file into the mover's number for it, counted 1-9 from his right, and back.
constexpr int file_number(Side side, int file) { return 5 - forward(side) * (file - 4); }
constexpr int file_numbered(Side side, int number) { return 4 - forward(side) * (number - 5); }

/// A few points or moves, without an allocation.
template <class Item, std::size_t Capacity>
class SmallList {
 public:
  void push_back(Item item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Item operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }

 private:
  std::array<Item, Capacity> items_{};
  std::size_t size_ = 0;
};
/// No more pieces than these stand on one file, or can reach one point.
using Candidates = SmallList<Move, 12>;

/// The pieces that the pattern names, whether or not they can make its move.
[[nodiscard]] SmallList<Point, kPoints.size()> named_pieces(const Position& position,
                                                            MovePattern pattern, Reading reading);
/// Every legal move that the pattern fits.
[[nodiscard]] Candidates legal_readings(const Position& position, MovePattern pattern,
                                        Reading reading);
/// Makes the move if exactly one legal move fits.
[[nodiscard]] std::optional<Played> try_play(Position& position, const MovePattern& pattern,
                                             Reading reading);
/// The only move that could be meant, if there is one; it may yet expose the general.
[[nodiscard]] std::optional<Move> sole_reading(const Position& position, const MovePattern& pattern,
                                               Reading reading);

/// A `MoveFault` before it is put into words.
struct BadMove {
  MoveFault::Cause cause = MoveFault::Cause::kUnreadable;
  Message why;  ///< With ranks 0-9, whatever the reading.
  std::optional<Refusal> refusal{};
  std::vector<Move> candidates{};
};
/// Why `try_play` fails.
[[nodiscard]] BadMove fault_of(const Position& position, MovePattern pattern, Reading reading);

/// A relative move's target in the mover's own terms.
struct OwnAim {
  std::int8_t file = 0;
  std::int8_t ranks = 0;
};
/// By kind, file number, direction and number: those come in no order that branches could learn.
using AimTable = std::array<std::array<std::array<std::array<OwnAim, 16>, 4>, 16>, 8>;
extern const AimTable kAims;

inline OwnAim aim_of(const MovePattern& pattern, int file_number) {
  return kAims[ix(pattern.kind)][ix(file_number)][ix(static_cast<int>(pattern.direction) + 1)]
              [pattern.number];
}

/// The move's two points if the text names just one piece, as it nearly always does.
XIANGQI_ALWAYS_INLINE inline bool names_one_move(const Position& position, Side side,
                                                 const MovePattern& pattern, Reading reading,
                                                 Move& move) {
  if ((pattern.traits & trait::kRelative) != 0) {
    if (pattern.tandem != Tandem::kAny || reading.vietnamese) return false;
    const int file = file_numbered(side, pattern.file);
    const LineMask ranks = on_file(position.board(), Piece(side, pattern.kind), file);
    if (ranks == 0 || (ranks & (ranks - 1)) != 0) return false;
    const OwnAim aim = aim_of(pattern, pattern.file);
    const int rank = first_place(ranks) + aim.ranks * forward(side);
    if (rank < 0 || rank >= kRanks) return false;
    move = {{file, first_place(ranks)}, {file_numbered(side, aim.file), rank}};
    return true;
  }
  if ((pattern.traits & (trait::kCoordinates | trait::kStored)) == 0) return false;
  const int origin = reading.ranks_from_one && pattern.traits != trait::kStored ? 1 : 0;
  if (!Point::on_board(0, pattern.rank - origin) || !Point::on_board(0, pattern.to_rank - origin))
    return false;
  move = {{pattern.file, pattern.rank - origin}, {pattern.to_file, pattern.to_rank - origin}};
  return is_own(position, move.from);
}

/// `try_play` for the loop that replays games, with the side to move. Only the named piece's move
/// is tested.
XIANGQI_ALWAYS_INLINE inline bool try_play(Position& position, Side side,
                                           const MovePattern& pattern, Reading reading,
                                           Played& played) {
  if ((pattern.traits & reading.refused) != 0) return false;
  Move move;
  if (!names_one_move(position, side, pattern, reading, move)) [[unlikely]] {
    const std::optional<Move> sole = sole_reading(position, pattern, reading);
    if (!sole) return false;
    move = *sole;
  }
  return detail::Mover::try_play(position, side, move, played);
}

}  // namespace xiangqi
