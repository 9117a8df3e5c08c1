#include "referee/cxa/orientation.hpp"

#include <utility>

namespace xiangqi::cxa {

CanonicalView::CanonicalView(const Board& before, Move move)
    : mover_(piece_on(before, move.from).side()) {
  const auto files_of = [](Move of) { return std::pair(of.from.file(), of.to.file()); };
  if (files_of(move) != files_of(mirrored(move))) {
    mirrors_ = files_of(move) > files_of(mirrored(move));
    return;
  }
  // A move along the centre file is its own mirror image, so the first point at which the board
  // differs from its mirror image decides.
  const Board upright = (*this)(before);
  for (const Point point : kPoints) {
    const std::size_t here = piece_on(upright, point).index();
    const std::size_t there = piece_on(upright, mirrored(point)).index();
    if (here == there) continue;
    mirrors_ = here > there;
    return;
  }
}

Board CanonicalView::operator()(const Board& board) const {
  Board turned;
  for (const Side side : kSides) {
    for_each_point(board, side, [&](Point point) {
      put(turned, (*this)(point),
          {side == mover_ ? Side::kRed : Side::kBlack, piece_on(board, point).kind()});
    });
  }
  return turned;
}

Threat CanonicalView::operator()(Threat threat) const {
  for (Move& move : threat.line) move = (*this)(move);
  threat.victim = (*this)(threat.victim);
  return threat;
}

}  // namespace xiangqi::cxa
