// Listing and counting the legal moves of a position.
#include <array>
#include <cstdint>
#include <vector>

#include "rules/move_generator.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {
namespace {

// A point that never holds a piece, used as the blocking point of a move that nothing can block.
// Rank 15 is off the board but inside the board's array.
constexpr Point kAlwaysEmpty(0, 15);

/// Adds the piece's step of `files` and `ranks` to the table, for every origin from which the piece
/// may make that step.
void add_short_moves(ShortMoveTable& table, Piece piece, int files, int ranks) {
  for (const Point from : kPoints) {
    if (!Point::on_board(from.file() + files, from.rank() + ranks)) continue;
    const Point to(from.file() + files, from.rank() + ranks);
    if (!may_arrive(piece, to, ranks == 0)) continue;
    const Point middle = leg_or_eye({from, to});
    ShortMoves& steps = table[piece.index()][from.index()];
    steps.steps[steps.count++] = {to, middle == from ? kAlwaysEmpty : middle};
  }
}

/// Whether a soldier has a forward step that cannot affect its general's safety. That holds for a
/// soldier on file a, c, g or i that is two or more ranks ahead of the general.
bool far_soldier_can_step(const Board& board, Side side) {
  const int rank = general_of(board, side).rank();
  LineMask free = 0;
  for (const int file : {0, 2, 6, 8}) {
    const LineMask own = on_file(board, side, file);
    free |= on_file(board, Piece(side, Kind::kSoldier), file) &
            ~(side == Side::kRed ? own >> 1U : own << 1U);
  }
  return (free & (side == Side::kRed ? between(rank + 1, kRanks - 1) : between(0, rank - 1))) != 0;
}

/// Counts the sequences of `depth` legal moves that begin with a move by `side` (perft).
// NOLINTNEXTLINE(misc-no-recursion): as deep as the depth asked for, which time keeps small.
std::uint64_t count_sequences(Board& board, Side side, int depth) {
  MoveGenerator generator(board, side);
  std::uint64_t count = 0;
  if (depth == 1) {
    for_each_point(board, side, [&](Point from) XIANGQI_ALWAYS_INLINE_LAMBDA {
      count += ix(generator.count_moves(from));
    });
    return count;
  }
  std::vector<Move> moves;
  moves.reserve(64);
  for_each_point(board, side, [&](Point from) {
    generator.for_each_move(from, [&](Move move) { moves.push_back(move); });
  });
  for (const Move move : moves) {
    const Piece captured = move_piece(board, move);
    count += count_sequences(board, opponent(side), depth - 1);
    unmove_piece(board, move, captured);
  }
  return count;
}

}  // namespace

const ShortMoveTable& short_move_table() {
  static const ShortMoveTable table = [] {
    ShortMoveTable result{};
    for (const Side side : kSides) {
      for (const Kind kind : kKinds) {
        for (int offset = 0; offset < 25 && !is_sliding_piece(kind); ++offset) {
          const int files = offset / 5 - 2;
          const int ranks = offset % 5 - 2;
          if (is_move_shape({side, kind}, files, ranks))
            add_short_moves(result, {side, kind}, files, ranks);
        }
      }
    }
    return result;
  }();
  return table;
}

bool Position::has_legal_move() const {
  // This is asked at the end of every game, so two quick tests come first. When the side is not in
  // check, a soldier can nearly always step forward. Otherwise the general can often step sideways.
  if (far_soldier_can_step(board_, side_to_move_) && !general_is_attacked(board_, side_to_move_))
    return true;
  Board board = board_;
  const Point general = general_of(board, side_to_move_);
  for (const int files : {-1, 1}) {
    const Move step{general, {general.file() + files, general.rank()}};
    if (can_reach(board, step) && leaves_general_safe(board, step)) return true;
  }
  MoveGenerator generator(board, side_to_move_);
  bool found = false;
  for_each_point(board_, side_to_move_,
                 [&](Point from) { found = found || generator.count_moves(from) > 0; });
  return found;
}

std::vector<Move> Position::legal_moves() const {
  Board board = board_;
  MoveGenerator generator(board, side_to_move_);
  std::vector<Move> moves;
  for_each_point(board_, side_to_move_, [&](Point from) {
    generator.for_each_move(from, [&](Move move) { moves.push_back(move); });
  });
  return moves;
}

std::uint64_t perft(const Position& position, int depth) {
  Board board = position.board();
  return depth <= 0 ? 1 : count_sequences(board, position.side_to_move(), depth);
}

}  // namespace xiangqi
