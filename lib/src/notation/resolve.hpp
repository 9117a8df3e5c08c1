// From a pattern to the move that it means in a position, or to the reason that there is none.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "notation/pattern.hpp"
#include "rules/board.hpp"

namespace xiangqi {

/// Turns a file into the mover's number for it, counted 1-9 from his right, and back.
constexpr int file_number(Side side, int file) { return 5 - forward(side) * (file - 4); }
constexpr int file_numbered(Side side, int number) { return 4 - forward(side) * (number - 5); }

/// A few points or moves, without an allocation.
template <class Item, std::size_t Capacity>
class Few {
 public:
  void push_back(Item item) { items_[size_++] = item; }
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
using Candidates = Few<Move, 12>;

/// The pieces that the pattern names, whether or not they can make its move.
[[nodiscard]] Few<Point, kPoints.size()> named_pieces(const Position& position, MovePattern pattern,
                                                      Reading reading);
/// Every legal move that the pattern fits.
[[nodiscard]] Candidates legal_readings(const Position& position, MovePattern pattern,
                                        Reading reading);
/// Makes the move if exactly one legal move fits.
[[nodiscard]] std::optional<Played> try_play(Position& position, const MovePattern& pattern,
                                             Reading reading);
/// Why `try_play` fails.
[[nodiscard]] MoveFault fault_of(const Position& position, MovePattern pattern, Reading reading);

}  // namespace xiangqi
