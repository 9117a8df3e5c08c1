#include "move_numbers.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace xiangqi::python {
namespace {

int rank_from_edge(Point point) { return std::min(point.rank(), kRanks - 1 - point.rank()); }
bool is_palace_centre(Point point) { return point.file() == 4 && rank_from_edge(point) == 1; }
bool is_elephant_point(Point point) {
  return rank_from_edge(point) % 2 == 0 && (point.file() + rank_from_edge(point)) % 4 == 2;
}

/// Whether some piece could make this move in some position.
bool can_be_played(Move move) {
  const int files = std::abs(move.from.file() - move.to.file());
  const int ranks = std::abs(move.from.rank() - move.to.rank());
  if (files == 0 || ranks == 0) return files != ranks;
  if (files * ranks == 2) return true;
  if (files != ranks) return false;
  if (files == 1) return is_palace_centre(move.from) || is_palace_centre(move.to);
  return files == 2 && is_elephant_point(move.from) && is_elephant_point(move.to);
}

}  // namespace

MoveNumbers::MoveNumbers() {
  for (std::size_t code = 0; code < numbers_.size(); ++code) {
    const Move move = move_of(static_cast<int>(code));
    numbers_[code] = can_be_played(move) ? static_cast<std::int16_t>(moves_.size()) : kNone;
    if (numbers_[code] != kNone) moves_.push_back(move);
  }
  assert(moves_.size() == kCount);
}

const MoveNumbers& move_numbers() {
  static const MoveNumbers numbers;
  return numbers;
}

SignedBoard signed_board(const Setup& setup) {
  SignedBoard board{};
  for (std::size_t square = 0; square < board.size(); ++square)
    board[square] =
        static_cast<std::int8_t>(signed_kind(setup[point_of(static_cast<int>(square))]));
  return board;
}

}  // namespace xiangqi::python
