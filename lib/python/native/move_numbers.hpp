// Moves and boards as the numbers of a training set. Users store these numbers, so the numbering
// must never change.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "values.hpp"

namespace xiangqi::python {

/// Numbers every move that some piece can make in a game, from 0, in the order of `code_of`.
class MoveNumbers {
 public:
  static constexpr std::size_t kCount = 2086;
  static constexpr std::int16_t kNone = -1;

  MoveNumbers();
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  /// Returns the move's number. A legal move gets `kNone` only if it is made by an advisor or an
  /// elephant that stands on a point which it could never reach in a game.
  [[nodiscard]] std::int16_t operator[](Move move) const {
    return numbers_[static_cast<std::size_t>(code_of(move))];
  }

 private:
  std::vector<Move> moves_;
  std::array<std::int16_t, std::size_t{kSquares} * kSquares> numbers_{};
};

[[nodiscard]] const MoveNumbers& move_numbers();

/// A board as the `signed_kind` of the piece on each square.
using SignedBoard = std::array<std::int8_t, kSquares>;
[[nodiscard]] SignedBoard signed_board(const Setup& setup);

}  // namespace xiangqi::python
