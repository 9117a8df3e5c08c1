// How likely a player is to choose a move, by a small model of what strong players do.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "notation/resolve.hpp"

namespace xiangqi {

/// Where the last two moves ended, as players answer the one and follow up the other.
struct RecentMoves {
  std::optional<Point> theirs;
  std::optional<Point> own;

  [[nodiscard]] RecentMoves after(Move move) const { return {move.to, theirs}; }
};

/// What there is to say about a move, such as "a horse retreats" or "it leaves a chariot hanging".
/// Each feature is the index of a weight, and a move's weights add up to the logarithm of its odds.
using MoveFeatures = SmallList<std::uint16_t, 16>;
inline constexpr std::size_t kMoveFeatureCount = 219;

/// For each of the moves, which must be legal.
[[nodiscard]] std::vector<MoveFeatures> features_of(const Position& position, RecentMoves recent,
                                                    const std::vector<Move>& moves);

/// The chances of all the legal moves of a position.
class MoveOdds {
 public:
  MoveOdds(const Position& position, RecentMoves recent);
  /// The natural logarithm of a legal move's chance.
  [[nodiscard]] double log_chance(Move move) const;

 private:
  std::vector<Move> moves_;
  std::vector<double> scores_;
  double log_total_ = 0;
};

}  // namespace xiangqi
