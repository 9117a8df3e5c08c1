#include "engine/scale.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "rules/geometry.hpp"
#include "xiangqi/notation.hpp"

namespace xiangqi {
namespace {

// The curve is the one that lichess publishes for Western chess, where the strongest piece is also
// worth nine pawns.
constexpr double kSteepness = 0.00368208;

}  // namespace

double winning_chances(int centipawns) { return 100 / (1 + std::exp(-kSteepness * centipawns)); }

int centipawns_for(double expected_score) {
  constexpr double kLeast = 0.0005;  // Engines give their figures in thousandths.
  const double share = std::clamp(expected_score, kLeast, 1 - kLeast);
  return clamp_below_mate(std::log(share / (1 - share)) / kSteepness);
}

int clamp_below_mate(double centipawns) {
  return static_cast<int>(
      std::lround(std::clamp<double>(centipawns, 1 - kMateCentipawns, kMateCentipawns - 1)));
}

int material_lead(const Position& position) {
  constexpr std::array kWorth{0, 200, 200, 400, kChariotCentipawns, 450, 100};
  int lead = 0;
  for (std::size_t i = 0; i < kKinds.size(); ++i) {
    lead += kWorth[i] *
            (position.count({Side::kRed, kKinds[i]}) - position.count({Side::kBlack, kKinds[i]}));
  }
  return lead;
}

std::span<const Position> calibration_positions() {
  static const std::vector<Position> positions = [] {
    std::vector<Position> all;
    for (const Point corner : {Point(0, 0), Point(8, 0), Point(0, 9), Point(8, 9)}) {
      // The horses and cannons are developed, because in the opening position a cannon could win
      // the horse that the missing chariot protects.
      Setup setup = std::get<Setup>(
          parse_fen("r1bakab1r/9/1cn3nc1/p1p1p1p1p/9/9/P1P1P1P1P/1CN3NC1/9/R1BAKAB1R w"));
      setup[corner] = Piece();
      all.push_back(std::get<Position>(Position::from(setup)));
    }
    return all;
  }();
  return positions;
}

}  // namespace xiangqi
