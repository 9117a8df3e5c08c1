// The fast path for resolving a relative move such as 炮二平五. For every such move a table, made
// at compile time, says where the piece can start and which points it passes. Testing the move on a
// board then takes a few masks, instead of several lookups that each wait for the one before.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "notation/pattern.hpp"
#include "rules/board.hpp"

namespace xiangqi {

/// `file_number` turns a file (0-8, from a) into the mover's number for it (1-9, from his right).
/// `file_from_number` is the inverse.
constexpr int file_number(Side side, int file) { return 5 - forward(side) * (file - 4); }
constexpr int file_from_number(Side side, int number) { return 4 - forward(side) * (number - 5); }

/// A relative move's target as the mover sees it: a file number 1-9, and a count of ranks forward.
struct RelativeTarget {
  int file = 0;
  int ranks = 0;
};
/// Works out the target of a relative move from its file, direction and final number.
constexpr RelativeTarget relative_target_of(Kind kind, int file, Direction direction, int number) {
  const int way = static_cast<int>(direction);
  const int across = distance(file, number);
  switch (kind) {
    case Kind::kAdvisor: return {number, way};
    case Kind::kElephant: return {number, 2 * way};
    case Kind::kHorse: return {number, across == 1 || across == 2 ? (3 - across) * way : 0};
    default: return {way == 0 ? number : file, number * way};
  }
}

/// What a relative move requires of the board. The text gives the origin's file but not its rank,
/// so all ranks here are relative to the origin's.
struct Route {
  /// The bit of `ranks_passed` that stands for the origin's rank. The bits below it are lower
  /// ranks.
  static constexpr unsigned kOriginBit = 9;

  /// The ranks that the piece passes over on `file_passed`.
  std::uint32_t ranks_passed = 0;
  /// The files that the piece passes over on the origin's rank.
  std::uint16_t files_passed = 0;
  /// The ranks from which the piece could make the move on an empty board.
  std::uint16_t origins = 0;
  std::uint8_t file = 0;  ///< The origin's file.
  std::uint8_t file_passed = 0;
  std::uint8_t to_file = 0;
  std::int8_t ranks = 0;  ///< The target's rank minus the origin's.
  /// The number of pieces that a capture must jump: 1 for a cannon, else 0.
  std::uint8_t screens = 0;
};

/// All the routes of one piece, indexed by `route_index`.
using PieceRoutes = std::array<Route, std::size_t{10} * 3 * 10>;
/// The routes of every piece, indexed by `Piece::index`.
extern const std::array<const PieceRoutes*, Piece::kIndexLimit> kRoutes;

/// The index in `PieceRoutes` of the move with this file (1-9), direction and final number (1-9).
constexpr std::size_t route_index(std::size_t file, Direction direction, std::size_t number) {
  return (file * 3 + static_cast<std::size_t>(direction) + 1) * 10 + number;
}

/// The route of a pattern in a relative notation. The pattern must give its file.
inline const Route& route_of(Side side, const MovePattern& pattern) {
  assert(pattern.file <= kFiles && pattern.number <= kFiles);
  return (*kRoutes[Piece(side, pattern.kind).index()])[route_index(pattern.file, pattern.direction,
                                                                   pattern.number)];
}

/// How many pieces must stand in a move's way, indexed by the mover's side, `Route::screens` and
/// the piece on the target. It is -1, which no count equals, if the target holds the mover's own
/// piece.
inline constexpr auto kPiecesToJump = [] {
  std::array<std::array<std::array<std::int8_t, Piece::kIndexLimit>, 2>, 2> counts{};
  for (const Side side : kSides) {
    for (const Kind kind : kKinds) {
      counts[ix(side)][1][Piece(opponent(side), kind).index()] = 1;
      for (auto& by_target : counts[ix(side)]) by_target[Piece(side, kind).index()] = -1;
    }
  }
  return counts;
}();

/// Sets `from` and `to` and returns true if exactly one piece stands where the route can start, and
/// its move is pseudo-legal.
XIANGQI_ALWAYS_INLINE inline bool resolve_by_route(const Board& board, Side side, Kind kind,
                                                   const Route& route, Point& from, Point& to) {
  const LineMask origins = file_line(board, side, route.file)[ix(kind)] & route.origins;
  if (origins == 0 || (origins & (origins - 1)) != 0) [[unlikely]]
    return false;
  const int rank = lowest_bit_index(origins);
  const LineMask in_the_way =
      (on_file(board, route.file_passed) & (route.ranks_passed * origins >> Route::kOriginBit)) |
      (on_rank(board, rank) & route.files_passed);
  const int passed = count_of(in_the_way);
  from = {route.file, rank};
  to = {route.to_file, rank + route.ranks};
  return passed == kPiecesToJump[ix(side)][route.screens][piece_on(board, to).index()];
}

}  // namespace xiangqi
