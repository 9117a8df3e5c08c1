// Resolving a `MovePattern`: finding the move that it means in a position, or the reason why there
// is no such move.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <optional>
#include <vector>

#include "notation/pattern.hpp"
#include "notation/routes.hpp"
#include "rules/position_access.hpp"
#include "text/compiler.hpp"
#include "xiangqi/message.hpp"

namespace xiangqi {

/// A list of fixed capacity, which needs no allocation.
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
/// The moves that one pattern may mean. No more than 12 pieces stand on one file or can reach one
/// point.
using Candidates = SmallList<Move, 12>;

/// The pieces that the pattern names, whether or not they can make its move.
[[nodiscard]] SmallList<Point, kPoints.size()> named_pieces(const Position& position,
                                                            MovePattern pattern,
                                                            NotationChoice choice);
/// Every legal move that the pattern fits.
[[nodiscard]] Candidates legal_readings(const Position& position, MovePattern pattern,
                                        NotationChoice choice);
/// Plays the pattern's move if exactly one legal move fits it. Otherwise the position is unchanged.
[[nodiscard]] std::optional<Played> try_play(Position& position, const MovePattern& pattern,
                                             NotationChoice choice);

/// Why the text of a move cannot be played. It is the public `MoveFault`, with a `Message` instead
/// of English text.
struct BadMove {
  MoveFault::Cause cause = MoveFault::Cause::kUnreadable;
  Message why;  ///< Its points have ranks 0-9, however the game counts them.
  std::optional<Refusal> refusal{};
  std::vector<Move> candidates{};
};
/// Explains why `try_play` fails for this pattern.
[[nodiscard]] BadMove fault_of(const Position& position, MovePattern pattern,
                               NotationChoice choice);

/// The fast path for a pattern that gives both its points. Sets `move` and returns true if that is
/// a pseudo-legal move for `side`.
XIANGQI_ALWAYS_INLINE inline bool resolve_by_points(const Position& position, Side side,
                                                    const MovePattern& pattern,
                                                    NotationChoice choice, Move& move) {
  const int origin = choice.ranks_from_one && pattern.traits != trait::kStored ? 1 : 0;
  if (!Point::on_board(0, pattern.rank - origin) || !Point::on_board(0, pattern.to_rank - origin))
    return false;
  move = {{pattern.file, pattern.rank - origin}, {pattern.to_file, pattern.to_rank - origin}};
  const Piece piece = position[move.from];
  return piece && piece.side() == side && can_reach(position.board(), move, piece, side);
}

}  // namespace xiangqi
