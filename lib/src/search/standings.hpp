// Each player's results with both colours, in order of rank, and against each other player.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "search/statistics.hpp"

namespace xiangqi {

/// A player's name in a game.
struct PlayerName {
  PlayerName() = default;
  /// Throws whatever `player_form` throws.
  explicit PlayerName(std::string_view tag_value);

  std::string form;     ///< As `player_form` gives it, so it is empty for an unknown player.
  std::string written;  ///< Without its team and its padding.
};

/// Adds up results by player. Names that differ only in script, case, padding or a team in front
/// are one player, who is shown by the commonest spelling.
class Standings {
 public:
  /// Adds a game to a player's row. `outcome.player` is the side whose results the row shows.
  void add(const PlayerName& player, const Outcome& outcome);
  /// Adds a game to both players' rows, and to their results against each other if `by_opponent`.
  void add_both(const std::array<PlayerName, 2>& players, Outcome outcome, bool by_opponent);

  /// The rows with at least `min_games` games: by points, and then by wins. Rows with equal points
  /// share a rank. The row of the unknown players comes last, and has no rank.
  [[nodiscard]] std::vector<Group> ranked(std::uint64_t min_games) const;

 private:
  struct Row {
    Tally tally;
    std::map<std::string, std::uint64_t> spellings;
    std::map<std::string, Tally> against;  ///< By the opponent's `PlayerName::form`.
  };
  std::map<std::string, Row> rows_;  // By `PlayerName::form`.
};

}  // namespace xiangqi
