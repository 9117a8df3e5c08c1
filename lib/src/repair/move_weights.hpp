// The weights of move_odds.cpp's features, in tenths of a natural logarithm. They were fitted to
// half of the reference games, by the test Repairs.DISABLED_PrintTheMoveWeights.
#pragma once

#include <array>
#include <cstdint>

namespace xiangqi {

// Kinds are in the order of `Kind`, a row for each.
// clang-format off
inline constexpr auto kMoveWeights = std::to_array<std::int16_t>({
    // Direction: back, sideways, forward.
      5,   2,  -9,
     -3,   0,   1,
     -1,   0,   0,
      0,   0,   4,
     -1,   4,  -1,
     -1,   1,  -1,
      0,  -1,   3,
    // The target's rank.
      1,   1,  -3,   0,   0,   0,   0,   0,   0,   0,
     -2,   1,  -1,   0,   0,   0,   0,   0,   0,   0,
     -3,   0,   1,   0,   1,   0,   0,   0,   0,   0,
    -11,  -8,   2,   3,   6,   8,   5,   2,   0,  -3,
      1,  -5,  -8,   0,   4,   2,   4,  -1,   0,   3,
     -3,   0,   3,  -1,   1,  -1,   0,  -1,  -1,   2,
      0,   0,   0,   0,   2,   5,   5,  -2,   4, -13,
    // The target's file, from the centre.
      0,  -2,   0,   0,   0,
      1,  -4,   0,   0,   0,
     11,   0,  -2,   0, -10,
      2,   5,   5,   0,  -7,
      1,   3,   1,   2,  -6,
      5,  -2,   0,  -4,   0,
     -2,   6,   4,   2,  -9,
    // The rank that it leaves.
     -4,  -3,   6,   0,   0,
      2,  -4,   0,   0,   0,
     -1,   0,  -2,   2,   0,
     15,   3,  -3,  -7,  -4,
      8,   4,   0,  -7,  -5,
      1,   0,  -4,   1,   1,
      0,   0,   0,   3,  -1,
    // By kind: the victim; moving again; a check; a move in the endgame.
      0,  -7,   0,   6,  14,  10,   8,
      9,   0,   4,   1,   0,   1,   7,
      1,  20,  11,  20,  28,  15,   7,
      5,   4,  -3,  -2,  -3,  -3,   1,
    // The balance of the exchange.
    -35, -32, -22, -16,   4,  11,  22,  29,  39,
    // An escape; a threat; a piece left hanging.
      2,   6,   2,   3,
      4,   4,   8,   9,
     -8, -16, -31, -43,
    // By kind: the piece attacked.
      0,   2,   2,   5,   1,   6,   1,
    // A recapture; an attack on the piece that has just moved.
     12,   3,
});
// clang-format on

}  // namespace xiangqi
