#include "rules/board.hpp"

namespace xiangqi {
namespace {

/// Builds one piece's part of `kTargets`. A target must be the right number of files and ranks away
/// (`shape`), and in a region that the piece may enter (`arrival`). Both conditions are masks of
/// ranks, and `shape` is shifted to each origin's rank.
constexpr tables::Targets targets_of(Piece piece) {
  // Indexed by the number of files that the move crosses. Bit 9 + N is set if the move may also go
  // N ranks, where N is from -9 to 9.
  std::array<LineMask, kFiles> shape{};
  std::array<LineMask, kFiles> arrival{};
  for (int file = 0; file < kFiles; ++file) {
    for (int ranks = -9; ranks <= 9; ++ranks)
      shape[ix(file)] |= is_move_shape(piece, file, ranks) ? bit(ranks + 9) : 0;
    for (int rank = 0; rank < kRanks; ++rank)
      arrival[ix(file)] |= may_arrive(piece, {file, rank}, false) ? bit(rank) : 0;
  }
  tables::Targets targets{};
  for (const Point from : kPoints) {
    const int rank = from.rank();
    const LineMask barred =
        piece.kind() == Kind::kSoldier && !may_arrive(piece, from, true) ? bit(rank) : 0;
    for (int file = 0; file < kFiles; ++file) {
      const LineMask ranks =
          (shape[ix(distance(file, from.file()))] >> ix(9 - rank)) & arrival[ix(file)] & ~barred;
      targets[from.index()][ix(file)] = static_cast<std::uint16_t>(ranks);
    }
  }
  return targets;
}

/// Builds the row of `kVisiblePieces` for one place: what is seen from there for every mask of
/// occupied points.
constexpr std::array<std::uint32_t, 1024> visible_pieces_row(int place) {
  std::array<std::uint32_t, 1024> row{};
  for (LineMask occupied = 0; occupied < row.size(); ++occupied) {
    const VisiblePieces seen = visible_pieces(occupied, place);
    row[occupied] = seen.first | seen.second << 16U;
  }
  return row;
}

// Each row of the tables is a separate constant, because compilers limit the work that they spend
// on evaluating one constant expression.
template <std::size_t Index>
constexpr tables::Targets kTargetsOf = targets_of(Piece(static_cast<Side>(Index / 8),
                                                        static_cast<Kind>(Index % 8)));
template <std::size_t Place>
constexpr auto kVisiblePiecesRow = visible_pieces_row(Place);

}  // namespace

constexpr std::array<tables::Targets, Piece::kIndexLimit> tables::kTargets =
    []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{kTargetsOf<Index>...};
}
(std::make_index_sequence<Piece::kIndexLimit>());

constexpr std::array<std::array<std::uint32_t, 1024>, kRanks> tables::kVisiblePieces =
    []<std::size_t... Place>(std::index_sequence<Place...>) {
  return std::array{kVisiblePiecesRow<Place>...};
}
(std::make_index_sequence<kRanks>());

bool is_checked_by_horse(const Board& board, Side side) {
  const Point general = general_of(board, side);
  const Piece horse(opponent(side), Kind::kHorse);
  const LineMask rank = bit(general.rank());
  LineMask free_legs = 0;
  // A checking horse's leg is diagonally next to the general.
  for (const int step : {-1, 1}) {
    const LineMask near = on_file(board, horse, general.file() + step);
    const LineMask far = on_file(board, horse, general.file() + 2 * step);
    const LineMask legs = ((near >> 1U | far) & rank << 1U) | ((near << 1U | far) & rank >> 1U);
    free_legs |= legs & ~on_file(board, general.file() + step);
  }
  return free_legs != 0;
}

std::vector<Point> attackers(const Board& board, Side side, Point target) {
  std::vector<Point> found;
  for_each_point(board, side, [&](Point from) {
    if (can_reach(board, {from, target})) found.push_back(from);
  });
  return found;
}

}  // namespace xiangqi
