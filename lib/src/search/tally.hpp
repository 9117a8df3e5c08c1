// Results of some games, from Red's side and from one player's.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/geometry.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// What is counted of one game.
struct Outcome {
  int plies = 0;
  Result result = Result::kUnknown;
  std::optional<Side> player{};  ///< The side of the player whose record is kept.
};

using ResultCounts = std::array<std::uint64_t, 4>;  ///< By `Result`.

struct Tally {
  std::uint64_t games = 0;
  std::uint64_t plies = 0;
  ResultCounts results{};
  std::array<ResultCounts, 2> with_player_as{};  ///< By `Side`.
};

inline void add_game(Tally& tally, const Outcome& outcome) {
  ++tally.games;
  tally.plies += static_cast<std::uint64_t>(outcome.plies);
  ++tally.results[ix(outcome.result)];
  if (outcome.player) ++tally.with_player_as[ix(*outcome.player)][ix(outcome.result)];
}

/// Results as one of the two players sees them.
struct Performance {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  std::uint64_t unfinished = 0;
};

[[nodiscard]] inline std::uint64_t games_in(const Performance& performance) {
  return performance.wins + performance.draws + performance.losses + performance.unfinished;
}

/// The share of the points in games that have a result, from 0 to 1.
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
