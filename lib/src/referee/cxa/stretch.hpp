// The moves of a repeated stretch, newest first.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "rules/board.hpp"
#include "rules/mover.hpp"

namespace xiangqi::cxa {

/// One move of a stretch, and the board on which it was made.
struct StretchPly {
  const Board& before;
  Move move;
  Side side;
  bool gives_check;
  std::uint64_t key;  ///< A hash of the move and its position, for caching.
  int plies_ago;      ///< 0 for the stretch's last move, 1 for the move before it, and so on.
};

/// The moves of a repeated stretch, none of which captures, and the position that they lead to.
struct StretchMoves {
  const Position& position;
  std::span<const Move> moves;
};

/// Calls `visit(ply)` for each move of the stretch, newest first, until it returns false. Returns
/// true if every call returned true.
template <class Visit>
bool for_each_ply(const StretchMoves& stretch, Visit&& visit) {
  Board board = stretch.position.board();
  std::uint64_t key = stretch.position.key();
  int plies_ago = 0;
  for (auto move = stretch.moves.rbegin(); move != stretch.moves.rend(); ++move) {
    const Piece piece = piece_on(board, move->to);
    const bool gives_check = exposed(board, opponent(piece.side()));
    const std::uint64_t key_after = key;
    key ^= key_change(piece, *move);
    shift_back(board, *move, Piece());
    // One key is rotated, because otherwise a move and its reverse would get the same hash.
    if (!visit(StretchPly{board, *move, piece.side(), gives_check, key ^ std::rotl(key_after, 1),
                          plies_ago++}))
      return false;
  }
  return true;
}

}  // namespace xiangqi::cxa
