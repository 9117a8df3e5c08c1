// Results of some games, from Red's side and from one player's.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/geometry.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// The facts of one game that a `Tally` counts.
struct Outcome {
  int plies = 0;
  Result result = Result::kUnknown;
  std::optional<Side> player{};  ///< The side of the player whose results are being counted.
};

using ResultCounts = std::array<std::uint64_t, 4>;  ///< Numbers of games, indexed by `Result`.

/// The totals of a set of games.
struct Tally {
  std::uint64_t games = 0;
  std::uint64_t plies = 0;
  ResultCounts results{};
  /// The chosen player's games, indexed by that player's `Side`.
  std::array<ResultCounts, 2> with_player_as{};
};

inline void add_game(Tally& tally, const Outcome& outcome) {
  ++tally.games;
  tally.plies += static_cast<std::uint64_t>(outcome.plies);
  ++tally.results[ix(outcome.result)];
  if (outcome.player) ++tally.with_player_as[ix(*outcome.player)][ix(outcome.result)];
}

/// Results from the view of one player or side.
struct Performance {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  std::uint64_t unfinished = 0;
};

[[nodiscard]] inline std::uint64_t games_in(const Performance& performance) {
  return performance.wins + performance.draws + performance.losses + performance.unfinished;
}

/// The share of the points won, from 0 to 1, with a draw as half a point. Unfinished games are left
/// out, and the result is nothing if no game was finished.
[[nodiscard]] inline std::optional<double> score(const Performance& performance) {
  const std::uint64_t finished = games_in(performance) - performance.unfinished;
  if (finished == 0) return std::nullopt;
  return static_cast<double>(2 * performance.wins + performance.draws) /
         static_cast<double>(2 * finished);
}

[[nodiscard]] inline Performance performance_of(Side side, const ResultCounts& results) {
  const bool red = side == Side::kRed;
  return {results[ix(red ? Result::kRedWins : Result::kBlackWins)], results[ix(Result::kDraw)],
          results[ix(red ? Result::kBlackWins : Result::kRedWins)], results[ix(Result::kUnknown)]};
}

[[nodiscard]] inline Performance player_as(Side side, const Tally& tally) {
  return performance_of(side, tally.with_player_as[ix(side)]);
}

[[nodiscard]] inline Performance player_overall(const Tally& tally) {
  const Performance red = player_as(Side::kRed, tally);
  const Performance black = player_as(Side::kBlack, tally);
  return {red.wins + black.wins, red.draws + black.draws, red.losses + black.losses,
          red.unfinished + black.unfinished};
}

}  // namespace xiangqi
