// Moves and boards as the numbers of a training set. Users store these, so they never change.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "values.hpp"

namespace xiangqi::python {

/// Every move that a piece can make in a game, in the order of their codes.
class MoveNumbers {
 public:
  static constexpr std::size_t kCount = 2086;
  static constexpr std::int16_t kNone = -1;

  MoveNumbers();
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  /// `kNone` only for an advisor or an elephant on a point that it cannot reach.
  [[nodiscard]] std::int16_t operator[](Move move) const {
    return numbers_[static_cast<std::size_t>(code_of(move))];
  }

 private:
  std::vector<Move> moves_;
  std::array<std::int16_t, std::size_t{kSquares} * kSquares> numbers_{};
};

[[nodiscard]] const MoveNumbers& move_numbers();

/// `signed_kind` by square.
using SignedBoard = std::array<std::int8_t, kSquares>;
[[nodiscard]] SignedBoard signed_board(const Setup& setup);

}  // namespace xiangqi::python
