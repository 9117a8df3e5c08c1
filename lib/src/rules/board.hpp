// The folder rules/ knows how pieces move, and nothing about notations or games. geometry.hpp
// describes the empty board. This file moves pieces on a `Board` and finds attacks, whichever side
// is to move. position.cpp and position_access.hpp add the side to move, the counters and the hash
// key, which make a `Position`. move_generator.hpp and legal_moves.cpp list the legal moves, and
// forcing_moves.cpp only the checks or evasions. refusal.cpp explains why a move is illegal, and
// setup.cpp decides whether an arrangement of pieces can be played from.
//
// A `Board` keeps bit masks for each of its 9 files and 10 ranks. A `LineBitboards` is the masks of
// one side on one file or rank: element 0 has all the side's pieces, and elements 1 to 7 have the
// pieces of each `Kind`. A "place" is a bit's index in such a mask: the rank of a point on a file,
// or the file of a point on a rank.
//
// Every move of every game comes through this file, and the processor cannot predict which piece
// moves. So the functions use tables and masks instead of branches.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "messages/sentence.hpp"
#include "rules/geometry.hpp"
#include "text/compiler.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {

using detail::Board;
using detail::LineBitboards;

/// A set of points on one file (bit N is rank N) or on one rank (bit N is file N).
using LineMask = unsigned;

/// The mask that holds only this place on a line.
constexpr LineMask bit(int place) { return 1U << static_cast<unsigned>(place); }
/// The mask with only its lowest set bit kept; 0 for an empty mask.
constexpr LineMask lowest_bit(LineMask mask) { return mask & (0U - mask); }
constexpr int lowest_bit_index(LineMask mask) { return std::countr_zero(mask); }

namespace tables {

// The highest bit and the number of bits of every `LineMask`. They are looked up because baseline
// x86-64 has no quick instruction for either.
struct BitTables {
  std::array<std::uint16_t, 1024> highest_bit{};
  std::array<std::uint8_t, 1024> count{};
};
inline constexpr BitTables kBitTables = [] {
  BitTables bits;
  for (unsigned mask = 1; mask < 1024; ++mask) {
    bits.highest_bit[mask] =
        static_cast<std::uint16_t>(mask == 1 ? 1 : bits.highest_bit[mask / 2] * 2);
    bits.count[mask] = static_cast<std::uint8_t>(bits.count[mask / 2] + mask % 2);
  }
  return bits;
}();

/// For one piece, `[origin][file]` is the mask of the ranks on that file to which the piece could
/// move from the origin on an empty board. `kTargets` has such a table for each piece.
using Targets = std::array<std::array<std::uint16_t, kFiles>, Point::kIndexLimit>;
extern const std::array<Targets, Piece::kIndexLimit> kTargets;

/// The results of `visible_pieces`, indexed by the place and then by the mask of occupied points.
/// `VisiblePieces::first` is in the low 16 bits, and `VisiblePieces::second` in the high 16.
extern const std::array<std::array<std::uint32_t, 1024>, kRanks> kVisiblePieces;

/// For a horse's or an elephant's move: what to add to the origin's index to get the index of the
/// leg or eye. The table is indexed by `Point::kIndexLimit` + the target's index - the origin's
/// index, and holds 0 for a move along a file or rank.
inline constexpr auto kLegOffsets = [] {
  std::array<std::int8_t, 2 * Point::kIndexLimit> offsets{};
  for (int files = -2; files <= 2; ++files) {
    for (int ranks = -2; ranks <= 2; ++ranks) {
      const int offset = files * ranks == 0 ? 0 : files / 2 * 16 + ranks / 2;
      offsets[Point::kIndexLimit + ix(files * 16 + ranks)] = static_cast<std::int8_t>(offset);
    }
  }
  return offsets;
}();

/// `[piece][place]` is a `LineBitboards` that holds only that piece at that place. XOR with it adds
/// the piece to a line, or removes it.
inline constexpr auto kSinglePieceLines = [] {
  std::array<std::array<LineBitboards, 16>, Piece::kIndexLimit> lines{};
  for (std::size_t piece = 0; piece < lines.size(); ++piece) {
    for (int place = 0; place < kRanks; ++place)
      lines[piece][ix(place)][0] = lines[piece][ix(place)][piece % 8] =
          static_cast<std::uint16_t>(bit(place));
  }
  return lines;
}();

/// The points from which an enemy soldier or horse could check a general on a given point. The
/// 64-bit masks are laid out like elements 4 to 7 of a `LineBitboards` (horses, chariots, cannons,
/// soldiers), so the soldiers' bits are the top 16.
struct CheckMasks {
  std::uint64_t ahead;   ///< A soldier just ahead of the general, on his file.
  std::uint64_t beside;  ///< A soldier next to the general, on his rank.
  std::uint32_t near;    ///< The ranks from which a horse on a neighbouring file could check.
  std::uint32_t far;     ///< The ranks from which a horse two files away could check.
  /// The general's own file and rank.
  std::uint32_t file;
  std::uint32_t rank;
};
/// Indexed by the general's point. The half of the board that he is in tells his side.
inline constexpr auto kCheckMasks = [] {
  std::array<CheckMasks, Point::kIndexLimit> masks{};
  const auto around = [](int place, unsigned steps) {
    return bit(place) << steps | bit(place) >> steps;
  };
  for (const Point point : kPoints) {
    const int rank = point.rank();
    masks[point.index()] = {std::uint64_t{bit(rank < 5 ? rank + 1 : rank - 1)} << 48U,
                            std::uint64_t{around(point.file(), 1)} << 48U,
                            around(rank, 2),
                            around(rank, 1),
                            static_cast<std::uint32_t>(point.file()),
                            static_cast<std::uint32_t>(rank)};
  }
  return masks;
}();

/// `[a][b]` is the mask of the places strictly between `a` and `b`.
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

/// The mask with only its highest set bit kept; 0 for an empty mask.
constexpr LineMask highest_bit(LineMask mask) { return tables::kBitTables.highest_bit[mask]; }
/// The number of set bits in the mask.
constexpr int count_of(LineMask mask) { return tables::kBitTables.count[mask]; }
/// The mask of the places strictly between two places on a line, given in either order.
constexpr LineMask between(int a, int b) { return tables::kBetween[ix(a)][ix(b)]; }

inline Piece piece_on(const Board& board, Point point) { return board.pieces[point.index()]; }
/// The point on which the side's general stands.
inline Point general_of(const Board& board, Side side) {
  return board.last_put[Piece(side, Kind::kGeneral).index()];
}
/// The masks of the side's pieces on one file: one mask for all of them, and one for each kind.
inline const LineBitboards& file_line(const Board& board, Side side, int file) {
  return board.lines[ix(side)][ix(file)];
}
/// The masks of the side's pieces on one rank: one mask for all of them, and one for each kind.
inline const LineBitboards& rank_line(const Board& board, Side side, int rank) {
  return board.lines[ix(side)][kFiles + ix(rank)];
}
// `on_file` and `on_rank` give the mask of the points on that line which hold the given piece, or
// any piece of the given side, or any piece at all.
inline LineMask on_file(const Board& board, Piece piece, int file) {
  return file_line(board, piece.side(), file)[ix(piece.kind())];
}
inline LineMask on_rank(const Board& board, Piece piece, int rank) {
  return rank_line(board, piece.side(), rank)[ix(piece.kind())];
}
inline LineMask on_file(const Board& board, Side side, int file) {
  return file_line(board, side, file)[0];
}
inline LineMask on_rank(const Board& board, Side side, int rank) {
  return rank_line(board, side, rank)[0];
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
      visit(Point(file, lowest_bit_index(ranks)));
    }
  }
}

/// Adds the piece to the masks of the point's file and rank, or removes it if it is there already.
/// Each line takes one vector XOR, which changes the kind's mask and the side's mask together.
XIANGQI_ALWAYS_INLINE inline void toggle_masks(Board& board, Piece piece, Side side, Point point) {
  const auto& single = tables::kSinglePieceLines[piece.index()];
  const auto flip = [](LineBitboards& line, const LineBitboards& change)
                        XIANGQI_ALWAYS_INLINE_LAMBDA {
                          LineBitboards changed = line;
                          for (std::size_t i = 0; i < changed.size(); ++i) changed[i] ^= change[i];
                          line = changed;
                        };
  const std::size_t file = point.index() >> 4U;
  const std::size_t rank = point.index() & 15U;
  flip(board.lines[ix(side)][file], single[rank]);
  flip(board.lines[ix(side)][kFiles + rank], single[file]);
}

/// Places a piece on the board. The point must be empty.
inline void put(Board& board, Point point, Piece piece) {
  assert(piece && !piece_on(board, point));
  board.pieces[point.index()] = piece;
  board.last_put[piece.index()] = point;
  toggle_masks(board, piece, piece.side(), point);
}

/// Takes the piece off the point, which must hold one, and returns the piece.
inline Piece remove_piece(Board& board, Point point) {
  const Piece piece = std::exchange(board.pieces[point.index()], Piece());
  toggle_masks(board, piece, piece.side(), point);
  return piece;
}

/// Makes a move without checking it, and returns the captured piece, if any. `piece` and `side`
/// must be what stands on `move.from`; a caller that knows them saves the lookup.
XIANGQI_ALWAYS_INLINE inline Piece move_piece(Board& board, Move move, Piece piece, Side side) {
  assert(piece && piece == piece_on(board, move.from) && piece.side() == side);
  board.pieces[move.from.index()] = Piece();
  const Piece captured = std::exchange(board.pieces[move.to.index()], piece);
  board.last_put[piece.index()] = move.to;
  toggle_masks(board, piece, side, move.from);
  toggle_masks(board, piece, side, move.to);
  if (captured) toggle_masks(board, captured, opponent(side), move.to);
  return captured;
}

XIANGQI_ALWAYS_INLINE inline Piece move_piece(Board& board, Move move) {
  const Piece piece = piece_on(board, move.from);
  return move_piece(board, move, piece, piece.side());
}

/// Undoes `move_piece`, which returned `captured`.
XIANGQI_ALWAYS_INLINE inline void unmove_piece(Board& board, Move move, Piece captured) {
  const Piece piece = piece_on(board, move.to);
  board.pieces[move.to.index()] = Piece();
  board.pieces[move.from.index()] = piece;
  board.last_put[piece.index()] = move.from;
  toggle_masks(board, piece, piece.side(), move.to);
  toggle_masks(board, piece, piece.side(), move.from);
  if (captured) put(board, move.to, captured);
}

/// The board as it was before some moves, none of which was a capture.
inline Board board_before(Board board, std::span<const Move> quiet_moves) {
  for (auto move = quiet_moves.rbegin(); move != quiet_moves.rend(); ++move)
    unmove_piece(board, *move, Piece());
  return board;
}

/// The ranks on `file` to which the piece could move from `from` on an empty board.
inline LineMask targets_on_file(Piece piece, Point from, int file) {
  return tables::kTargets[piece.index()][from.index()][ix(file)];
}

/// Whether the move is pseudo-legal: the piece moves in that way, nothing blocks it, and the target
/// holds no piece of its own side. The move may still leave the mover's general in check.
XIANGQI_ALWAYS_INLINE inline bool can_reach(const Board& board, Move move, Piece piece, Side side) {
  const auto [from, to] = move;
  const LineMask targets =
      targets_on_file(piece, from, to.file()) & ~on_file(board, side, to.file());
  if (((targets >> ix(to.rank())) & 1U) == 0) return false;
  // Whatever can block the move (a horse's leg, an elephant's eye, a piece in the path of a chariot
  // or cannon) lies between the move's ends, on the file or rank through `middle`.
  const int middle = static_cast<int>(from.index()) +
                     tables::kLegOffsets[Point::kIndexLimit + to.index() - from.index()];
  const LineMask in_the_way = (on_file(board, middle >> 4) & between(from.rank(), to.rank())) |
                              (on_rank(board, middle & 15) & between(from.file(), to.file()));
  // A cannon that captures needs one piece in the way, and every other move none. The & is
  // deliberate: && would be a branch.
  const bool jumps = (static_cast<int>(piece.kind() == Kind::kCannon) &
                      static_cast<int>(piece_on(board, to).index() != 0)) != 0;
  return count_of(in_the_way) == static_cast<int>(jumps);
}

inline bool can_reach(const Board& board, Move move) {
  const Piece piece = piece_on(board, move.from);
  return can_reach(board, move, piece, piece.side());
}

/// The pieces that are seen from a place on a file or rank, looking in both directions.
struct VisiblePieces {
  LineMask first;   ///< The nearest piece each way, which a chariot could capture.
  LineMask second;  ///< The second piece each way, which a cannon could capture.
};

/// Finds the nearest and the second nearest piece in each direction from `place`, on a line whose
/// pieces are `occupied`.
constexpr VisiblePieces visible_pieces(LineMask occupied, int place) {
  const LineMask up = occupied & ~(bit(place + 1) - 1);
  const LineMask down = occupied & (bit(place) - 1);
  return {lowest_bit(up) | highest_bit(down),
          lowest_bit(up & (up - 1)) | highest_bit(down ^ highest_bit(down))};
}

/// Whether an enemy horse, with its leg free, attacks the side's general. This is the slow path of
/// `general_is_attacked`, which calls it only if a horse stands a horse's move away.
[[nodiscard]] bool is_checked_by_horse(const Board& board, Side side);

/// Whether the side's general is attacked, or faces the other. It runs after every move, so it
/// looks outwards from the general, a whole line at a time, rather than at each enemy piece.
XIANGQI_ALWAYS_INLINE inline bool general_is_attacked(const Board& board, Side side) {
  const Point general = general_of(board, side);
  assert(in_palace(side, general));
  const tables::CheckMasks& masks = tables::kCheckMasks[general.index()];
  const LineBitboards* const own = board.lines[ix(side)].data();
  const LineBitboards* const enemy = board.lines[ix(opponent(side))].data();
  // One lookup gives what the general sees on a line, and one AND tests it against three kinds: the
  // nearest piece each way checks if it is a chariot, and the piece behind that if it is a cannon.
  const auto attacks = [&](std::size_t line, std::size_t place, std::uint64_t soldiers,
                           std::uint64_t enemy_general) XIANGQI_ALWAYS_INLINE_LAMBDA {
    static_assert(ix(Kind::kHorse) == 4 && ix(Kind::kChariot) == 5 && ix(Kind::kCannon) == 6 &&
                  ix(Kind::kSoldier) == 7);
    std::uint64_t enemies = 0;
    std::memcpy(&enemies, &enemy[line][ix(Kind::kHorse)], sizeof enemies);
    const std::uint64_t seen = tables::kVisiblePieces[place][ix(own[line][0]) | ix(enemy[line][0])];
    return ((seen << 16U | soldiers) & enemies) | (seen & enemy_general);
  };
  const LineBitboards* const generals_file = enemy + masks.file;
  if (attacks(masks.file, masks.rank, masks.ahead, (*generals_file)[ix(Kind::kGeneral)]) != 0)
    return true;

  // The palace is never so close to an edge that these files do not exist.
  const auto horses = [&](int off) XIANGQI_ALWAYS_INLINE_LAMBDA {
    return LineMask{generals_file[-off][ix(Kind::kHorse)]} | generals_file[off][ix(Kind::kHorse)];
  };
  const LineMask near_horses = (horses(1) & masks.near) | (horses(2) & masks.far);
  const std::size_t generals_rank = kFiles + ix(masks.rank);
  // For most of a game no enemy is on the general's rank, and no horse is a move away from him.
  if ((enemy[generals_rank][0] | near_horses) == 0) [[likely]]
    return false;
  return attacks(generals_rank, masks.file, masks.beside, 0) != 0 ||
         (near_horses != 0 && is_checked_by_horse(board, side));
}

/// Whether the mover's general is safe after the move. The board is left as it was.
inline bool leaves_general_safe(Board& board, Move move) {
  const Side side = piece_on(board, move.from).side();
  const Piece captured = move_piece(board, move);
  const bool safe = !general_is_attacked(board, side);
  unmove_piece(board, move, captured);
  return safe;
}

/// Whether the two generals are on one file with no piece between them, which is illegal.
inline bool generals_face(const Board& board) {
  const Point red = general_of(board, Side::kRed);
  const Point black = general_of(board, Side::kBlack);
  return red.file() == black.file() &&
         (on_file(board, red.file()) & between(red.rank(), black.rank())) == 0;
}

/// The points of the side's pieces that have a pseudo-legal move to the target.
[[nodiscard]] std::vector<Point> attackers(const Board& board, Side side, Point target);

/// Describes the piece on the point for use in a message. If `side_is_understood`, the message says
/// "the horse on h0" rather than "Red's horse on h0".
inline PlacedPiece placed_piece(const Board& board, Point point, bool side_is_understood = false) {
  const Piece piece = piece_on(board, point);
  const LineMask ranks = on_file(board, piece, point.file());
  const auto below = static_cast<std::uint8_t>(count_of(ranks & (bit(point.rank()) - 1)));
  const auto above = static_cast<std::uint8_t>(count_of(ranks >> ix(point.rank() + 1)));
  const bool red = piece.side() == Side::kRed;
  return {piece, point, side_is_understood, red ? above : below, red ? below : above};
}

}  // namespace xiangqi
