#include "referee/cxa/search_board.hpp"

#include "rules/position_access.hpp"

namespace xiangqi::cxa {
namespace {

/// The mask of all ten ranks of a file.
constexpr LineMask kWholeFile = bit(kRanks) - 1;

/// Replaces the piece with an elephant of its side, which can never give check.
void make_harmless(Board& board, Point point) {
  put(board, point, {remove_piece(board, point).side(), Kind::kElephant});
}

/// Returns `points` plus the general's whole file if `piece` stands on that file, and his whole
/// rank if `piece` stands on that rank.
PointSet add_lines_shared_with(const Board& board, Point general, Piece piece,
                               PointSet points = {}) {
  if (on_file(board, piece, general.file()) != 0) points.add_on_file(general.file(), kWholeFile);
  if (on_rank(board, piece, general.rank()) != 0) {
    for (int file = 0; file < kFiles; ++file) points.add({file, general.rank()});
  }
  return points;
}

/// The points on which a piece could block a check by `side`: `cannon_lines`, the lines that the
/// enemy general shares with a chariot, and the legs of horses that aim at him.
PointSet blocking_points(const Board& board, Side side, PointSet cannon_lines) {
  const Point general = general_of(board, opponent(side));
  PointSet points = add_lines_shared_with(board, general, {side, Kind::kChariot}, cannon_lines);
  const Piece horse(side, Kind::kHorse);
  for (int file = general.file() - 2; file <= general.file() + 2; ++file) {
    for (LineMask ranks = on_file(board, horse, file) & targets_on_file(horse, general, file);
         ranks != 0; ranks &= ranks - 1)
      points.add(leg_or_eye({{file, lowest_bit_index(ranks)}, general}));
  }
  return points;
}

}  // namespace

SearchBoard::SearchBoard(const Board& board, SearchContext& context)
    : board_(board), context_(&context), starting_pieces_(board.pieces) {
  for (const Point point : kPoints) origins_[point.index()] = point;
}

void SearchBoard::disarm(Point point) {
  disarmed_.add(point);
  make_harmless(board_, point);
}

void SearchBoard::overlook_check(Side side) {
  if (general_is_attacked(board_, side))
    overlooked_ = attackers(board_, opponent(side), general_of(board_, side));
}

bool SearchBoard::has_other_check(Side side) const {
  Board board = board_;
  for (const Point point : overlooked_) {
    if (piece_on(board, point) && origin_of(point) == point) make_harmless(board, point);
  }
  return general_is_attacked(board, side);
}

TriedMove SearchBoard::play(Move move) {
  const Piece piece = piece_on(board_, move.from);
  const TriedMove tried{move, origin_of(move.from), piece_on(board_, move.to), origin_of(move.to)};
  move_piece(board_, move, piece, piece.side());
  origins_[move.to.index()] = tried.mover;
  key_ ^= key_change(piece, move) ^ kPieceKeys[tried.captured.index()][move.to.index()];
  return tried;
}

void SearchBoard::take_back(const TriedMove& tried) {
  const Move move = tried.move;
  key_ ^= key_change(piece_on(board_, move.to), move) ^
          kPieceKeys[tried.captured.index()][move.to.index()];
  unmove_piece(board_, move, tried.captured);
  origins_[move.from.index()] = tried.mover;
  origins_[move.to.index()] = tried.victim;
}

void SearchBoard::add_moves(Moves& moves, Point from, const PointSet& targets) const {
  const Piece piece = piece_on(board_, from);
  // Most pieces come near none of the targets, which this loop finds out in a few instructions.
  LineMask any = 0;
  for (int file = 0; file < kFiles; ++file)
    any |= targets_on_file(piece, from, file) & targets.on_file(file);
  if (any == 0 || disarmed_.has(origin_of(from))) return;
  for (int file = 0; file < kFiles; ++file) {
    for (LineMask ranks = targets_on_file(piece, from, file) & targets.on_file(file); ranks != 0;
         ranks &= ranks - 1) {
      const Move move{from, {file, lowest_bit_index(ranks)}};
      // While a check is overlooked a general may be under attack, but he must not be captured.
      if (can_reach(board_, move, piece, piece.side()) &&
          piece_on(board_, move.to).kind() != Kind::kGeneral)
        moves.add(move);
    }
  }
}

void SearchBoard::add_captures(Moves& moves, Side side) const {
  PointSet enemies;
  for (int file = 0; file < kFiles; ++file)
    enemies.add_on_file(file, on_file(board_, opponent(side), file));
  for_each_point(board_, side, [&](Point from) { add_moves(moves, from, enemies); });
}

SearchBoard::Moves SearchBoard::captures(Side side) const {
  Moves moves;
  add_captures(moves, side);
  return moves;
}

SearchBoard::Moves SearchBoard::captures_on(Side side, Point point) const {
  Moves moves;
  for_each_point(board_, side, [&](Point from) {
    if (can_reach(board_, {from, point}) && !disarmed_.has(origin_of(from)))
      moves.add({from, point});
  });
  return moves;
}

SearchBoard::Moves SearchBoard::possible_checks(Side side) const {
  const Point general = general_of(board_, opponent(side));
  const PointSet screens = add_lines_shared_with(board_, general, {side, Kind::kCannon});
  const PointSet uncovering = blocking_points(board_, side, screens);
  PointSet anywhere;
  PointSet lines;
  PointSet leaps = screens;
  for (int file = 0; file < kFiles; ++file) {
    anywhere.add_on_file(file, kWholeFile);
    lines.add_on_file(file, file == general.file() ? kWholeFile : bit(general.rank()));
    leaps.add_on_file(file, targets_on_file({side, Kind::kHorse}, general, file));
  }
  Moves moves;
  for_each_point(board_, side, [&](Point from) {
    const Kind kind = piece_on(board_, from).kind();
    const PointSet& direct = kind > Kind::kHorse ? lines : leaps;
    add_moves(moves, from, uncovering.has(from) ? anywhere : direct);
  });
  return moves;
}

SearchBoard::Moves SearchBoard::possible_evasions(Side side) const {
  const Side enemy = opponent(side);
  const Point general = general_of(board_, side);
  const PointSet screens = add_lines_shared_with(board_, general, {enemy, Kind::kCannon});
  const PointSet fire = blocking_points(board_, enemy, screens);
  PointSet empty;
  PointSet blocks;
  for (int file = 0; file < kFiles; ++file) {
    empty.add_on_file(file, kWholeFile & ~on_file(board_, file));
    blocks.add_on_file(file, empty.on_file(file) & fire.on_file(file));
  }
  Moves moves;
  add_captures(moves, side);
  add_moves(moves, general, empty);
  for_each_point(board_, side, [&](Point from) {
    if (from != general) add_moves(moves, from, screens.has(from) ? empty : blocks);
  });
  return moves;
}

}  // namespace xiangqi::cxa
