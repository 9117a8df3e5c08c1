// Seeded random positions in which the side to move has an attack, for testing the solver.
#pragma once

#include <random>
#include <variant>
#include <vector>

#include "rules/geometry.hpp"

namespace xiangqi::testing {

/// Two generals and up to `pieces` others, crowded towards Black's palace, with Red to move. The
/// pieces need not stand where a game could bring them, and Red may be in check.
inline Position random_attack(std::mt19937& random, int pieces) {
  const auto below = [&](int limit) { return static_cast<int>(random() % ix(limit)); };
  for (;;) {
    Setup setup;
    setup[{3 + below(3), below(3)}] = {Side::kRed, Kind::kGeneral};
    setup[{3 + below(3), 7 + below(3)}] = {Side::kBlack, Kind::kGeneral};
    for (int i = 0; i < pieces; ++i) {
      const Side side = below(5) < 3 ? Side::kRed : Side::kBlack;
      const Piece piece(side, static_cast<Kind>(side == Side::kRed && below(8) > 0 ? 4 + below(4)
                                                                                   : 2 + below(6)));
      const Point point =
          below(4) > 0 ? Point(1 + below(7), 5 + below(5)) : Point(below(9), below(10));
      if (!setup[point] && may_arrive(piece, point, false)) setup[point] = piece;
    }
    const auto made = Position::from(setup, Position::Unreachable::kAllow);
    if (const Position* const position = std::get_if<Position>(&made)) return *position;
  }
}

inline Point upside_down(Point point) { return {point.file(), kRanks - 1 - point.rank()}; }

}  // namespace xiangqi::testing
