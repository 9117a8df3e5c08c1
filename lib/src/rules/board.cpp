#include "rules/board.hpp"

namespace xiangqi {

constexpr std::array<tables::Reach, Piece::kIndexLimit> tables::kReach = [] {
  std::array<Reach, Piece::kIndexLimit> reach{};
  for (const Side side : kSides) {
    for (const Kind kind : kKinds) reach[Piece(side, kind).index()] = reach_of(Piece(side, kind));
  }
  return reach;
}();

std::vector<Point> attackers(const Board& board, Side side, Point target) {
  std::vector<Point> found;
  for_each_point(board, side, [&](Point from) {
    if (can_reach(board, {from, target})) found.push_back(from);
  });
  return found;
}

}  // namespace xiangqi
