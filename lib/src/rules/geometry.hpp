// Facts about the empty board: its regions, and the shape of each piece's move.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "xiangqi/position.hpp"

namespace xiangqi {

inline constexpr std::array kSides{Side::kRed, Side::kBlack};
inline constexpr std::array kKinds{Kind::kGeneral, Kind::kAdvisor, Kind::kElephant, Kind::kHorse,
                                   Kind::kChariot, Kind::kCannon,  Kind::kSoldier};

/// All 90 points of the board, file by file.
inline constexpr auto kPoints = [] {
  std::array<Point, std::size_t{kFiles} * kRanks> points{};
  std::size_t count = 0;
  for (int file = 0; file < kFiles; ++file) {
    for (int rank = 0; rank < kRanks; ++rank) points[count++] = Point(file, rank);
  }
  return points;
}();

/// Casts a coordinate or an enumerator to an array index. `ix` is short for "index".
template <class T>
constexpr std::size_t ix(T value) {
  return static_cast<std::size_t>(value);
}

constexpr int distance(int a, int b) { return a < b ? b - a : a - b; }

/// What a step towards the opponent adds to the rank: 1 for Red and -1 for Black.
constexpr int forward(Side side) { return 1 - 2 * static_cast<int>(side); }
/// Converts a rank to the count from the side's own edge of the board, 0-9. Black's back rank, 9,
/// becomes 0.
constexpr int own_rank(Side side, int rank) { return side == Side::kRed ? rank : 9 - rank; }
/// Whether the point is in the half of the board that belongs to the side's opponent.
constexpr bool across_river(Side side, Point point) { return own_rank(side, point.rank()) >= 5; }
constexpr bool in_palace(Side side, Point point) {
  return point.file() >= 3 && point.file() <= 5 && own_rank(side, point.rank()) <= 2;
}

/// Whether the point exists. `Point(file, rank)` does not check its arguments, so it may not.
constexpr bool on_board(Point point) { return Point::on_board(point.file(), point.rank()); }
constexpr bool on_board(Move move) { return on_board(move.from) && on_board(move.to); }

constexpr bool is_advisor_or_elephant(Piece piece) {
  return piece.kind() == Kind::kAdvisor || piece.kind() == Kind::kElephant;
}

/// How many pieces of a kind a side starts with.
constexpr int full_count(Kind kind) {
  if (kind == Kind::kGeneral) return 1;
  return kind == Kind::kSoldier ? 5 : 2;
}

/// Whether the piece ever moves by this many files and ranks.
constexpr bool is_move_shape(Piece piece, int files, int ranks) {
  const int across = distance(files, 0);
  const int along = distance(ranks, 0);
  switch (piece.kind()) {
    case Kind::kGeneral: return across + along == 1;
    case Kind::kAdvisor: return across == 1 && along == 1;
    case Kind::kElephant: return across == 2 && along == 2;
    case Kind::kHorse: return across * along == 2;
    case Kind::kChariot:
    case Kind::kCannon: return (across == 0) != (along == 0);
    case Kind::kSoldier: return across + along == 1 && ranks != -forward(piece.side());
  }
  return false;
}

/// Whether the rules of the palace and the river let the piece move to `to`. `sideways` matters
/// only for a soldier, which may move sideways only across the river.
constexpr bool may_arrive(Piece piece, Point to, bool sideways) {
  switch (piece.kind()) {
    case Kind::kGeneral:
    case Kind::kAdvisor: return in_palace(piece.side(), to);
    case Kind::kElephant: return !across_river(piece.side(), to);
    case Kind::kSoldier: return !sideways || across_river(piece.side(), to);
    default: return true;
  }
}

/// The point that must be empty for a horse's move (its "leg") or an elephant's move (its "eye").
/// For a move of one step the result is the origin.
constexpr Point leg_or_eye(Move move) {
  return {move.from.file() + (move.to.file() - move.from.file()) / 2,
          move.from.rank() + (move.to.rank() - move.from.rank()) / 2};
}

}  // namespace xiangqi
