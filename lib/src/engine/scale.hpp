// The common scale to which every engine's scores are converted. Its unit, the centipawn, is a
// hundredth of a soldier, and a chariot is worth nine soldiers.
#pragma once

#include <span>

#include "xiangqi/position.hpp"

namespace xiangqi {

inline constexpr int kMateCentipawns = 10000;
inline constexpr int kChariotCentipawns = 900;

/// The winning chances, from 0 to 100, of a side that leads by `centipawns`. The graph in
/// tools/web/viewer/evaluation.ts draws the same curve.
[[nodiscard]] double winning_chances(int centipawns);
/// The inverse of `winning_chances`, but for an expected score from 0 to 1.
[[nodiscard]] int centipawns_for(double expected_score);
/// Rounds a score, and clamps it so that it cannot be taken for a mate.
[[nodiscard]] int clamp_below_mate(double centipawns);
/// Red's lead in centipawns, by the usual values of the pieces.
[[nodiscard]] int material_lead(const Position& position);

/// Four copies of a quiet, level opening position, each without one of the chariots. An engine's
/// scores for these positions show what a chariot is worth in its own units.
[[nodiscard]] std::span<const Position> calibration_positions();

}  // namespace xiangqi
