// Generating legal moves. Most pseudo-legal moves cannot expose the mover's general, so only the
// few that might are tried on the board.
#pragma once

#include <array>
#include <cstdint>

#include "rules/board.hpp"

namespace xiangqi {

/// The moves from one point of an empty board, for a piece other than a chariot or cannon.
struct ShortMoves {
  struct ShortMove {
    Point to;
    Point must_be_empty;  // The horse's leg or elephant's eye; otherwise `kAlwaysEmpty`.
  };
  std::array<ShortMove, 8> steps{};
  std::uint8_t count = 0;
};
/// The `ShortMoves` of every piece from every point, indexed by piece and then by point.
using ShortMoveTable = std::array<std::array<ShortMoves, Point::kIndexLimit>, Piece::kIndexLimit>;

[[nodiscard]] const ShortMoveTable& short_move_table();

constexpr bool is_sliding_piece(Kind kind) {
  return kind == Kind::kChariot || kind == Kind::kCannon;
}

/// The places that are passed in going from `place` in both directions, up to the pieces in `stops`
/// or the edge of the board. `stops` has at most one piece in each direction.
inline LineMask open_places(LineMask stops, int place, int length) {
  const LineMask below = stops & (bit(place) - 1);
  // Set the bit past the end of the line, so that the board's edge stops the move as a piece would.
  const LineMask above = (stops ^ below) | bit(length);
  return (lowest_bit(above) - (below == 0 ? 1 : below << 1U)) ^ bit(place);
}

/// The places on one file or rank to which a chariot or cannon at `place` can move: the empty
/// points next to it in both directions, and the enemies that it can capture.
inline LineMask slider_targets(Kind kind, LineMask own, LineMask enemy, int place, int length) {
  const VisiblePieces seen = visible_pieces(own | enemy, place);
  return open_places(seen.first, place, length) |
         (enemy & (kind == Kind::kCannon ? seen.second : seen.first));
}

/// Generates one side's pseudo-legal moves, which may leave its general in check.
class PseudoLegalMoves {
 public:
  PseudoLegalMoves(const Board& board, Side side)
      : board_(board),
        own_(board.lines[ix(side)].data()),
        enemy_(board.lines[ix(opponent(side))].data()) {}

  /// Calls `visit(point)` for the target of each pseudo-legal move of the piece on `from`.
  template <class Visit>
  void for_each_target(Point from, Visit&& visit) const {
    const Piece piece = piece_on(board_, from);
    if (is_sliding_piece(piece.kind())) {
      for (LineMask ranks = ranks_reached(piece.kind(), from); ranks != 0; ranks &= ranks - 1) {
        visit(Point(from.file(), lowest_bit_index(ranks)));
      }
      for (LineMask files = files_reached(piece.kind(), from); files != 0; files &= files - 1) {
        visit(Point(lowest_bit_index(files), from.rank()));
      }
      return;
    }
    const ShortMoves& steps = short_moves_[piece.index()][from.index()];
    for (std::size_t i = 0; i < steps.count; ++i) {
      if (is_step_free(steps.steps[i])) visit(steps.steps[i].to);
    }
  }

  /// The number of pseudo-legal moves of the piece on `from`.
  [[nodiscard]] XIANGQI_ALWAYS_INLINE int count(Point from) const {
    const Piece piece = piece_on(board_, from);
    if (is_sliding_piece(piece.kind()))
      return count_of(ranks_reached(piece.kind(), from)) +
             count_of(files_reached(piece.kind(), from));
    const ShortMoves& steps = short_moves_[piece.index()][from.index()];
    int found = 0;
    for (std::size_t i = 0; i < steps.count; ++i)
      found += static_cast<int>(is_step_free(steps.steps[i]));
    return found;
  }

 private:
  /// Whether the horse's leg or elephant's eye is free, and the target has no piece of the mover's.
  [[nodiscard]] bool is_step_free(ShortMoves::ShortMove step) const {
    const LineMask own = (LineMask{own_[step.to.file()][0]} >> ix(step.to.rank())) & 1U;
    return (own | piece_on(board_, step.must_be_empty).index()) == 0;
  }
  /// The ranks on its file to which a chariot or cannon on `from` has a pseudo-legal move.
  [[nodiscard]] LineMask ranks_reached(Kind kind, Point from) const {
    return slider_targets(kind, own_[from.file()][0], enemy_[from.file()][0], from.rank(), kRanks);
  }
  /// The files on its rank to which a chariot or cannon on `from` has a pseudo-legal move.
  [[nodiscard]] LineMask files_reached(Kind kind, Point from) const {
    return slider_targets(kind, own_[kFiles + from.rank()][0], enemy_[kFiles + from.rank()][0],
                          from.file(), kFiles);
  }

  const Board& board_;
  /// The masks of the mover's pieces, and of the opponent's, for each file and then each rank.
  const LineBitboards* own_;
  const LineBitboards* enemy_;
  const ShortMoveTable& short_moves_ = short_move_table();
};

/// Generates one side's legal moves. The constructor finds which pieces may be pinned, so that only
/// their moves and the general's have to be tried on the board.
class MoveGenerator {
 public:
  /// The generator tries moves on `board`, and takes each of them back.
  MoveGenerator(Board& board, Side side)
      : board_(board), pseudo_legal_(board, side), general_(general_of(board, side)) {
    const int file = general_.file();
    const int rank = general_.rank();
    const Piece cannon(opponent(side), Kind::kCannon);
    const Piece chariot(opponent(side), Kind::kChariot);
    const Piece general(opponent(side), Kind::kGeneral);
    const LineMask file_cannons = on_file(board, cannon, file);
    const LineMask rank_cannons = on_rank(board, cannon, rank);
    // If nothing stands between an enemy cannon and the general, any piece that moves there becomes
    // the cannon's screen. So every move must be tested, as when the general is in check.
    must_test_all_ = general_is_attacked(board, side) ||
                     (visible_pieces(on_file(board, file), rank).first & file_cannons) != 0 ||
                     (visible_pieces(on_rank(board, rank), file).first & rank_cannons) != 0;

    risky_origins_[ix(file)] =
        bit(rank) | pinned(on_file(board, file), rank, file_cannons,
                           on_file(board, chariot, file) | on_file(board, general, file));
    for (LineMask files =
             pinned(on_rank(board, rank), file, rank_cannons, on_rank(board, chariot, rank));
         files != 0; files &= files - 1) {
      risky_origins_[ix(lowest_bit_index(files))] |= bit(rank);
    }
    // A piece diagonally next to the general may be blocking the leg of a horse.
    const Piece horse(opponent(side), Kind::kHorse);
    for (const int step : {-1, 1}) {
      const LineMask near = on_file(board, horse, file + step);
      const LineMask far = on_file(board, horse, file + 2 * step);
      risky_origins_[ix(file + step)] |=
          ((near >> 1U | far) & (bit(rank) << 1U)) | ((near << 1U | far) & (bit(rank) >> 1U));
    }
  }

  /// Calls `visit(move)` for each legal move of the piece on `from`.
  template <class Visit>
  void for_each_move(Point from, Visit&& visit) {
    const bool must_test = may_expose_general(from);
    pseudo_legal_.for_each_target(from, [&](Point to) {
      if (!must_test || leaves_general_safe(board_, {from, to})) visit(Move{from, to});
    });
  }

  /// The number of legal moves of the piece on `from`.
  XIANGQI_ALWAYS_INLINE int count_moves(Point from) {
    if (!may_expose_general(from)) return pseudo_legal_.count(from);
    int count = 0;
    for_each_move(from, [&](Move) { ++count; });
    return count;
  }

 private:
  /// The pieces on the general's file or rank that may be pinned to him by one of the enemy
  /// `cannons` or `chariots` on that line. `place` is the general's. The result may include pieces
  /// that are not pinned.
  static LineMask pinned(LineMask occupied, int place, LineMask cannons, LineMask chariots) {
    if ((cannons | chariots) == 0) return 0;
    const VisiblePieces near = visible_pieces(occupied, place);
    const LineMask third = visible_pieces(occupied ^ near.first, place).second;
    if ((third & cannons) != 0) return near.first | near.second;
    return (near.second & chariots) != 0 ? near.first : 0;
  }

  /// Whether a move of the piece on `from` might leave its own general in check, and so must be
  /// tried on the board.
  [[nodiscard]] bool may_expose_general(Point from) const {
    return must_test_all_ || (risky_origins_[ix(from.file())] & bit(from.rank())) != 0;
  }

  Board& board_;
  PseudoLegalMoves pseudo_legal_;
  Point general_;
  /// True if any move may leave the general in check, as when he is in check already.
  bool must_test_all_ = false;
  // For each file, the ranks of the general and of the pieces whose moving away may expose him.
  std::array<LineMask, kFiles> risky_origins_{};
};

}  // namespace xiangqi
