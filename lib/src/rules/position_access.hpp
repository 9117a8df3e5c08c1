// Updating a `Position` for a move. The functions are inline so that the loop which replays games
// (check/plain_run.cpp) can use them at full speed.
#pragma once

#include <array>
#include <cstdint>

#include "rules/board.hpp"
#include "text/compiler.hpp"

namespace xiangqi {

/// The Zobrist keys, indexed by piece and point. A position's hash key is the XOR of the keys of
/// its pieces. The keys of the empty `Piece()` are zero.
extern const std::array<std::array<std::uint64_t, Point::kIndexLimit>, Piece::kIndexLimit>
    kPieceKeys;
/// Part of a position's hash key when Black is to move.
inline constexpr std::uint64_t kBlackToMoveKey = 0xE220A8397B1DCDAF;

/// What a move XORs into the position's hash key, apart from the key of a captured piece.
inline std::uint64_t key_change(Piece piece, Move move) {
  const auto& keys = kPieceKeys[piece.index()];
  return keys[move.from.index()] ^ keys[move.to.index()] ^ kBlackToMoveKey;
}

/// Whether the point holds a piece of the side to move.
inline bool holds_own_piece(const Position& position, Point point) {
  return position[point] && position[point].side() == position.side_to_move();
}

/// A friend of `Position`, through which the library changes a position's private members.
struct detail::PositionAccess {
  /// Makes a position from the setup without testing that the setup is valid.
  static Position unchecked_position(const Setup& setup) { return Position(setup); }

  /// Gives the move to the other side. The side to move must not be in check.
  static void pass(Position& position) {
    position.key_ ^= kBlackToMoveKey;
    position.side_to_move_ = opponent(position.side_to_move_);
  }

  // Where a function below takes `side`, that must be the side to move. It is a parameter so that
  // the compiler can simplify the function when the caller passes a constant.

  /// Undoes a move that turned out to be illegal. If this were inlined, the compiler would keep all
  /// the intermediate values of `move_piece` in registers, in case they were needed here.
  XIANGQI_NEVER_INLINE static void take_back(Board& board, Point from, Point to, Piece captured) {
    unmove_piece(board, {from, to}, captured);
  }

  /// Updates the hash key, the counters and the side to move, after `move_piece` has made the move.
  XIANGQI_ALWAYS_INLINE static Played finish(Position& position, Side side, Move move, Piece piece,
                                             Piece captured) {
    const Played played{move, captured, position.quiet_plies_++};
    position.key_ ^= key_change(piece, move);
    if (captured) {
      position.key_ ^= kPieceKeys[captured.index()][move.to.index()];
      --position.counts_[captured.index()];
      position.quiet_plies_ = 0;
    }
    position.move_number_ += static_cast<int>(side);
    position.side_to_move_ = opponent(side);
    return played;
  }

  // The next three functions serve a loop that calls `move_piece` itself for many moves. Instead of
  // calling `finish` after each move, the loop calls `finish_run` once at the end.
  static Board& board(Position& position) { return position.board_; }
  /// Lowers the position's count of pieces like `captured` by one. The board is not changed.
  static void count_capture(Position& position, Piece captured) {
    --position.counts_[captured.index()];
  }
  /// Updates the move number, side to move, quiet plies and hash key after `plies` moves.
  static void finish_run(Position& position, int plies, int quiet_plies, std::uint64_t key) {
    const int from_red = static_cast<int>(position.side_to_move_) + plies;
    position.move_number_ += from_red / 2;
    position.side_to_move_ = static_cast<Side>(from_red % 2);
    position.quiet_plies_ = quiet_plies;
    position.key_ = key;
  }

  /// `Position::try_play` for a move that starts on one of the mover's pieces.
  XIANGQI_ALWAYS_INLINE static bool try_play(Position& position, Side side, Move move,
                                             Played& played) {
    const Piece piece = piece_on(position.board_, move.from);
    if (!can_reach(position.board_, move, piece, side)) [[unlikely]]
      return false;
    return play_if_safe(position, side, move, piece, played);
  }

  /// Plays a pseudo-legal move and fills in `played`. If the move would leave the mover's general
  /// in check, returns false and leaves the position unchanged.
  XIANGQI_ALWAYS_INLINE static bool play_if_safe(Position& position, Side side, Move move,
                                                 Piece piece, Played& played) {
    Board& board = position.board_;
    const Piece captured = move_piece(board, move, piece, side);
    if (general_is_attacked(board, side)) [[unlikely]] {
      take_back(board, move.from, move.to, captured);
      return false;
    }
    played = finish(position, side, move, piece, captured);
    return true;
  }
};

}  // namespace xiangqi
