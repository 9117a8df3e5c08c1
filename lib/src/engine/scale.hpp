// The one scale on which every engine's scores are given: hundredths of a soldier, with a chariot
// worth nine soldiers.
#pragma once

#include <span>

#include "xiangqi/position.hpp"

namespace xiangqi {

inline constexpr int kMateCentipawns = 10000;
inline constexpr int kChariotCentipawns = 900;

/// From 0 to 100, for the side that leads by so much. The graph in tools/web/viewer/evaluation.ts
/// draws the same curve.
[[nodiscard]] double winning_chances(int centipawns);
/// The inverse, for an expected score from 0 to 1.
[[nodiscard]] int centipawns_for(double expected_score);
/// Rounded, and short of a mate.
[[nodiscard]] int below_mate(double centipawns);
/// Red's lead by the usual values of the pieces.
[[nodiscard]] int material_lead(const Position& position);

/// A quiet and level opening without each chariot in turn, from which an engine's own scale is
/// found.
[[nodiscard]] std::span<const Position> chariot_odds();

}  // namespace xiangqi
