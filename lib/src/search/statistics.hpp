// Counts over many games.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "xiangqi/game.hpp"

namespace xiangqi {

struct Tally {
  std::uint64_t games = 0;
  std::uint64_t plies = 0;
  std::array<std::uint64_t, 4> results{};  ///< By `Result`.
};

inline void add_game(Tally& tally, int plies, Result result) {
  ++tally.games;
  tally.plies += static_cast<std::uint64_t>(plies);
  ++tally.results[static_cast<std::size_t>(result)];
}

/// The side's share of the points in games that have a result, from 0 to 1.
inline std::optional<double> score(const Tally& tally, Side side) {
  const auto count = [&](Result result) {
    return static_cast<double>(tally.results[static_cast<std::size_t>(result)]);
  };
  const double decided = static_cast<double>(tally.games) - count(Result::kUnknown);
  if (decided == 0) return std::nullopt;
  return (count(side == Side::kRed ? Result::kRedWins : Result::kBlackWins) +
          count(Result::kDraw) / 2) /
         decided;
}

struct Continuation {
  std::string text;
  Side side = Side::kRed;
  Tally tally;
};

struct Statistics {
  Tally total;
  std::uint64_t sound = 0;
  std::map<Reason, std::uint64_t> endings;
  std::map<Code, std::uint64_t> errors;  ///< Games or files that have each.
  std::map<Code, std::uint64_t> warnings;

  std::optional<std::string> grouped_by;
  std::map<std::string, Tally> groups;
  std::optional<std::map<std::string, Continuation>> next;  ///< By the move in uci.
};

}  // namespace xiangqi
