// How likely a player is to choose a move. This is a small log-linear model, fitted to the games of
// strong players. It lets the search for slips prefer the repair that gives the most natural game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "notation/resolve.hpp"

namespace xiangqi {

/// The points on which the last two moves ended. Players tend to answer the opponent's last move,
/// and to follow up their own.
struct RecentMoves {
  std::optional<Point> opponents;
  std::optional<Point> own;

  /// The recent moves from the view of the other side, once `move` has been played.
  [[nodiscard]] RecentMoves after(Move move) const { return {move.to, opponents}; }
};

/// The features that a move has, such as "a horse retreats" or "a chariot is left hanging". Each
/// feature is an index into the table of weights. The sum of a move's weights is the logarithm of
/// its odds.
using MoveFeatures = SmallList<std::uint16_t, 16>;
/// The number of different features, which is the size of the table of weights.
inline constexpr std::size_t kMoveFeatureCount = 219;

/// The features of each of the moves, which must all be legal in the position.
[[nodiscard]] std::vector<MoveFeatures> features_of(const Position& position, RecentMoves recent,
                                                    const std::vector<Move>& moves);

/// The probability of each legal move in one position.
class MoveOdds {
 public:
  MoveOdds(const Position& position, RecentMoves recent);
  /// The natural logarithm of a legal move's probability.
  [[nodiscard]] double log_chance(Move move) const;

 private:
  std::vector<Move> moves_;
  std::vector<double> scores_;  // The sum of the weights of each move.
  double log_total_ = 0;        // The logarithm of the sum of all odds, which normalises them.
};

}  // namespace xiangqi
