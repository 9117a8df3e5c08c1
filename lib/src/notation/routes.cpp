#include "notation/routes.hpp"

#include <utility>

namespace xiangqi {
namespace {

/// Works out one route. It must agree with `can_reach`, and a test compares the two.
constexpr Route make_route(Piece piece, int from_number, Direction direction, int number) {
  const Side side = piece.side();
  const RelativeTarget aim = relative_target_of(piece.kind(), from_number, direction, number);
  const int file = file_from_number(side, from_number);
  const int to_file = file_from_number(side, aim.file);
  const int ranks = aim.ranks * forward(side);
  if (!is_move_shape(piece, to_file - file, ranks)) return {};

  Route route{.file = to_uint8(file),
              .file_passed = to_uint8(file + (to_file - file) / 2),
              .to_file = to_uint8(to_file),
              .ranks = static_cast<std::int8_t>(ranks),
              .screens = to_uint8(piece.kind() == Kind::kCannon ? 1 : 0)};
  for (int rank = 0; rank < kRanks; ++rank) {
    if (Point::on_board(to_file, rank + ranks) &&
        may_arrive(piece, {to_file, rank + ranks}, ranks == 0))
      route.origins = static_cast<std::uint16_t>(route.origins | bit(rank));
  }
  // An elephant's eye is already in `ranks_passed`, so it must not be counted in `files_passed`
  // too.
  if (distance(ranks, 0) < 2)
    route.files_passed = static_cast<std::uint16_t>(between(file, to_file));
  for (int step = 1; step < distance(ranks, 0); ++step)
    route.ranks_passed |= bit(static_cast<int>(Route::kOriginBit) + (ranks > 0 ? step : -step));
  return route;
}

// Each piece's routes are a separate constant, because compilers limit the work that they spend on
// evaluating one constant expression.
template <std::size_t Index>
constexpr PieceRoutes kRoutesOf = [] {
  const Piece piece(static_cast<Side>(Index / 8), static_cast<Kind>(Index % 8));
  PieceRoutes routes{};
  for (int file = 1; file <= kFiles; ++file) {
    for (const Direction direction :
         {Direction::kBack, Direction::kSideways, Direction::kForward}) {
      for (int number = 1; number <= kFiles; ++number)
        routes[route_index(ix(file), direction, ix(number))] =
            make_route(piece, file, direction, number);
    }
  }
  return routes;
}();

}  // namespace

constexpr std::array<const PieceRoutes*, Piece::kIndexLimit> kRoutes =
    []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{&kRoutesOf<Index>...};
}
(std::make_index_sequence<Piece::kIndexLimit>());

}  // namespace xiangqi
