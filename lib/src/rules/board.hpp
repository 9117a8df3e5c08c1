// Moving pieces and finding attacks, whoever is to move. Every ply of every game comes through
// here, and which piece moves is unpredictable, so these use tables and masks instead of branches.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/geometry.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {

using detail::Board;
using detail::Lines;

/// Points of one file (a bit a rank) or of one rank (a bit a file).
using LineMask = unsigned;

constexpr LineMask bit(int place) { return 1U << static_cast<unsigned>(place); }
constexpr LineMask lowest(LineMask mask) { return mask & (0U - mask); }
constexpr int first_place(LineMask mask) { return std::countr_zero(mask); }

namespace tables {

// Baseline x86-64 has no quick instruction for either of these.
struct Bits {
  std::array<std::uint16_t, 1024> highest{};
  std::array<std::uint8_t, 1024> count{};
};
inline constexpr Bits kBits = [] {
  Bits bits;
  for (unsigned mask = 1; mask < 1024; ++mask) {
    bits.highest[mask] = static_cast<std::uint16_t>(mask == 1 ? 1 : bits.highest[mask / 2] * 2);
    bits.count[mask] = static_cast<std::uint8_t>(bits.count[mask / 2] + mask % 2);
  }
  return bits;
}();

struct Reach {
  std::array<std::uint32_t, kFiles> shape{};  // By files crossed; bit 9 + ranks crossed.
  std::array<std::array<std::uint16_t, kFiles>, 2> arrival{};  // By "is sideways", then file.
};
constexpr Reach reach_of(Piece piece) {
  Reach reach;
  for (int file = 0; file < kFiles; ++file) {
    for (int ranks = -9; ranks <= 9; ++ranks) {
      if (has_shape(piece, file, ranks)) reach.shape[ix(file)] |= bit(ranks + 9);
    }
  }
  for (const Point to : kPoints) {
    const auto rank = static_cast<std::uint16_t>(bit(to.rank()));
    if (may_arrive(piece, to, false)) reach.arrival[0][ix(to.file())] |= rank;
    if (may_arrive(piece, to, true)) reach.arrival[1][ix(to.file())] |= rank;
  }
  return reach;
}
extern const std::array<Reach, Piece::kIndexLimit> kReach;

inline constexpr auto kBetween = [] {
  std::array<std::array<std::uint16_t, 16>, kRanks> between{};
  for (int low = 0; low < kRanks; ++low) {
    for (int high = low + 1; high < kRanks; ++high) {
      between[ix(low)][ix(high)] = static_cast<std::uint16_t>(bit(high) - bit(low + 1));
      between[ix(high)][ix(low)] = between[ix(low)][ix(high)];
    }
  }
  return between;
}();

}  // namespace tables

constexpr LineMask highest(LineMask mask) { return tables::kBits.highest[mask]; }
constexpr int count_of(LineMask mask) { return tables::kBits.count[mask]; }
constexpr LineMask between(int a, int b) { return tables::kBetween[ix(a)][ix(b)]; }

inline Piece piece_on(const Board& board, Point point) { return board.pieces[point.index()]; }
inline Point general_of(const Board& board, Side side) {
  return board.last_put[Piece(side, Kind::kGeneral).index()];
}
inline LineMask on_file(const Board& board, Piece piece, int file) {
  return board.of_piece[piece.index()].ranks_on_file[ix(file)];
}
inline LineMask on_rank(const Board& board, Piece piece, int rank) {
  return board.of_piece[piece.index()].files_on_rank[ix(rank)];
}
inline LineMask on_file(const Board& board, Side side, int file) {
  return board.of_side[ix(side)].ranks_on_file[ix(file)];
}
inline LineMask on_rank(const Board& board, Side side, int rank) {
  return board.of_side[ix(side)].files_on_rank[ix(rank)];
}
inline LineMask on_file(const Board& board, int file) {
  return on_file(board, Side::kRed, file) | on_file(board, Side::kBlack, file);
}
inline LineMask on_rank(const Board& board, int rank) {
  return on_rank(board, Side::kRed, rank) | on_rank(board, Side::kBlack, rank);
}

/// Calls `visit(point)` for each piece of a side, or each piece of one side and kind.
template <class SideOrPiece, class Visit>
void for_each_point(const Board& board, SideOrPiece owner, Visit&& visit) {
  for (int file = 0; file < kFiles; ++file) {
    for (LineMask ranks = on_file(board, owner, file); ranks != 0; ranks &= ranks - 1) {
      visit(Point(file, first_place(ranks)));
    }
  }
}

inline void add(Lines& lines, Point point) {
  lines.ranks_on_file[ix(point.file())] |= static_cast<std::uint16_t>(bit(point.rank()));
  lines.files_on_rank[ix(point.rank())] |= static_cast<std::uint16_t>(bit(point.file()));
}
inline void remove(Lines& lines, Point point) {
  lines.ranks_on_file[ix(point.file())] &= static_cast<std::uint16_t>(~bit(point.rank()));
  lines.files_on_rank[ix(point.rank())] &= static_cast<std::uint16_t>(~bit(point.file()));
}

inline void put(Board& board, Point point, Piece piece) {
  board.pieces[point.index()] = piece;
  board.last_put[piece.index()] = point;
  add(board.of_piece[piece.index()], point);
  add(board.of_side[ix(piece.side())], point);
}

/// Empties the point and returns what stood there, possibly nothing.
inline Piece lift(Board& board, Point point) {
  const Piece piece = piece_on(board, point);
  board.pieces[point.index()] = Piece();
  remove(board.of_piece[piece.index()], point);
  remove(board.of_side[ix(piece.side())], point);
  return piece;
}

/// Moves a piece and returns what it captured.
inline Piece shift(Board& board, Move move) {
  const Piece captured = lift(board, move.to);
  put(board, move.to, lift(board, move.from));
  return captured;
}

inline void shift_back(Board& board, Move move, Piece captured) {
  put(board, move.from, lift(board, move.to));
  if (captured) put(board, move.to, captured);
}

/// Whether the piece's own rule allows the move; its general's safety is not considered.
inline bool can_reach(const Board& board, Move move) {
  const auto [from, to] = move;
  const Piece piece = piece_on(board, from);
  const Piece target = piece_on(board, to);
  const tables::Reach& reach = tables::kReach[piece.index()];
  const int ranks = to.rank() - from.rank();
  const LineMask fits = (reach.shape[ix(distance(from.file(), to.file()))] >> ix(ranks + 9)) &
                        (LineMask{reach.arrival[ix(ranks == 0)][ix(to.file())]} >> ix(to.rank())) &
                        (~on_file(board, piece.side(), to.file()) >> ix(to.rank()));
  // A leg, an eye, a screen and a blocker all lie between the ends, on a line through halfway.
  const Point middle = halfway(move);
  const LineMask in_the_way = (on_file(board, middle.file()) & between(from.rank(), to.rank())) |
                              (on_rank(board, middle.rank()) & between(from.file(), to.file()));
  const int screens_needed =
      static_cast<int>(piece.kind() == Kind::kCannon) & static_cast<int>(target.index() != 0);
  return (fits & static_cast<LineMask>(count_of(in_the_way) == screens_needed)) != 0;
}

/// What is seen from a place on a line, looking both ways.
struct Sight {
  LineMask first;   ///< The nearest pieces: a chariot's targets.
  LineMask second;  ///< The pieces behind them: a cannon's targets.
};

inline Sight sight(LineMask occupied, int place) {
  const LineMask up = occupied & ~(bit(place + 1) - 1);
  const LineMask down = occupied & (bit(place) - 1);
  return {lowest(up) | highest(down), lowest(up & (up - 1)) | highest(down ^ highest(down))};
}

/// Whether the side's general is attacked, or faces the other.
inline bool exposed(const Board& board, Side side) {
  const Point general = general_of(board, side);
  const int file = general.file();
  const int rank = general.rank();
  const Side enemy = opponent(side);
  const Piece chariot(enemy, Kind::kChariot);
  const Piece cannon(enemy, Kind::kCannon);
  const Piece horse(enemy, Kind::kHorse);
  const Piece soldier(enemy, Kind::kSoldier);

  const Sight along = sight(on_file(board, file), rank);
  const Sight across = sight(on_rank(board, rank), file);
  LineMask attacks = along.first & (on_file(board, chariot, file) |
                                    on_file(board, Piece(enemy, Kind::kGeneral), file));
  attacks |= along.second & on_file(board, cannon, file);
  attacks |= across.first & on_rank(board, chariot, rank);
  attacks |= across.second & on_rank(board, cannon, rank);
  attacks |= on_file(board, soldier, file) & bit(rank + forward(side));
  attacks |= on_rank(board, soldier, rank) & (bit(file - 1) | bit(file + 1));

  // The leg of a checking horse is diagonally next to the general, who is never near a side edge.
  const auto horses = [&](int step) {
    const LineMask empty = ~on_file(board, file + step);
    const LineMask above = empty & (bit(rank) << 1U);
    const LineMask below = empty & (bit(rank) >> 1U);
    return (on_file(board, horse, file + step) & (above << 1U | below >> 1U)) |
           (on_file(board, horse, file + 2 * step) & (above | below));
  };
  return (attacks | horses(-1) | horses(1)) != 0;
}

/// Whether the mover's general is safe after the move. The board is left as it was.
inline bool leaves_safe(Board& board, Move move) {
  const Side side = piece_on(board, move.from).side();
  const Piece captured = shift(board, move);
  const bool safe = !exposed(board, side);
  shift_back(board, move, captured);
  return safe;
}

inline bool generals_face(const Board& board) {
  const Point red = general_of(board, Side::kRed);
  const Point black = general_of(board, Side::kBlack);
  return red.file() == black.file() &&
         (on_file(board, red.file()) & between(red.rank(), black.rank())) == 0;
}

/// The pieces of a side that can capture on the point, by their own rule alone.
[[nodiscard]] std::vector<Point> attackers(const Board& board, Side side, Point target);

}  // namespace xiangqi
