#include "referee/cxa/search_board.hpp"

#include "rules/forcing_moves.hpp"
#include "rules/move_generator.hpp"

namespace xiangqi::cxa {
namespace {

/// Replaces the piece with an elephant of its side, which can never give check.
void make_harmless(Board& board, Point point) {
  put(board, point, {remove_piece(board, point).side(), Kind::kElephant});
}

}  // namespace

SearchBoard::SearchBoard(const Board& board, SearchContext& context)
    : board_(board), context_(&context), starting_pieces_(board.pieces) {
  for (const Point point : kPoints) origins_[point.index()] = point;
}

void SearchBoard::disarm(Point point) {
  disarmed_.push_back(point);
  make_harmless(board_, point);
}

void SearchBoard::overlook_check(Side side) {
  if (general_is_attacked(board_, side))
    overlooked_ = attackers(board_, opponent(side), general_of(board_, side));
}

bool SearchBoard::has_other_check(Board board, Side side) const {
  for (const Point point : overlooked_) {
    if (piece_on(board, point) == piece_with_origin(point)) make_harmless(board, point);
  }
  return general_is_attacked(board, side);
}

bool SearchBoard::allows(const Board& board, Move move) const {
  // A disarmed piece never leaves its point, but another piece may have captured it there.
  const bool is_disarmed =
      std::find(disarmed_.begin(), disarmed_.end(), move.from) != disarmed_.end() &&
      piece_on(board, move.from) == Piece(piece_with_origin(move.from).side(), Kind::kElephant);
  return !is_disarmed && piece_on(board, move.to).kind() != Kind::kGeneral;
}

TriedMove SearchBoard::play(Move move) {
  const Piece piece = piece_on(board_, move.from);
  const TriedMove tried{move, origin_of(move.from), piece_on(board_, move.to), origin_of(move.to)};
  move_piece(board_, move, piece, piece.side());
  origins_[move.to.index()] = tried.mover;
  return tried;
}

void SearchBoard::take_back(const TriedMove& tried) {
  const Move move = tried.move;
  unmove_piece(board_, move, tried.captured);
  origins_[move.from.index()] = tried.mover;
  origins_[move.to.index()] = tried.victim;
}

SearchBoard::Moves SearchBoard::allowed_in_order(Moves moves) const {
  std::erase_if(moves, [&](Move move) { return !allows(board_, move); });
  std::sort(moves.begin(), moves.end(), [](Move a, Move b) {
    return std::pair(a.from.index(), a.to.index()) < std::pair(b.from.index(), b.to.index());
  });
  return moves;
}

SearchBoard::Moves SearchBoard::captures(Side side) const {
  Moves moves;
  const PseudoLegalMoves generator(board_, side);
  for_each_point(board_, side, [&](Point from) {
    generator.for_each_target(from, [&](Point to) {
      if (piece_on(board_, to)) moves.push_back({from, to});
    });
  });
  return allowed_in_order(std::move(moves));
}

SearchBoard::Moves SearchBoard::captures_on(Side side, Point point) const {
  Moves moves;
  for_each_point(board_, side, [&](Point from) {
    if (can_reach(board_, {from, point}) && allows(board_, {from, point}))
      moves.push_back({from, point});
  });
  return moves;
}

// While a check is overlooked, a general may be attacked and yet not in check. The generators of
// checks and evasions do not allow for that, so all moves are listed instead.

SearchBoard::Moves SearchBoard::possible_checks(Side side) const {
  Moves moves;
  (overlooked_.empty() ? add_possible_checks : add_possible_moves)(board_, side, moves);
  return allowed_in_order(std::move(moves));
}

SearchBoard::Moves SearchBoard::possible_evasions(Side side) const {
  Moves moves;
  (overlooked_.empty() ? add_possible_evasions : add_possible_moves)(board_, side, moves);
  moves = allowed_in_order(std::move(moves));
  const auto quiet = std::stable_partition(moves.begin(), moves.end(), [&](Move move) {
    return static_cast<bool>(piece_on(board_, move.to));
  });
  std::stable_partition(quiet, moves.end(),
                        [&](Move move) { return move.from == general_of(board_, side); });
  return moves;
}

}  // namespace xiangqi::cxa
