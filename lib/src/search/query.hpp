// The tests by which games are selected. Each list means "any of these".
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/tree.hpp"
#include "openings/table.hpp"
#include "search/dates.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi {

struct TagTest {
  std::string name;
  std::string text;  ///< In its search form.
  bool whole = false;
};

/// A tag's value, whatever the case of its name; White stands for Red, and Result is the result as
/// it was read.
[[nodiscard]] std::string_view tag_to_search(const Game& game, std::string_view name);

/// How many there are of each piece, by `Piece::index`.
using Material = std::array<int, Piece::kIndexLimit>;
/// "KRvKAABB", Red first.
[[nodiscard]] std::optional<Material> parse_material(std::string_view text);

struct Query {
  std::vector<TagTest> tags;
  std::vector<std::string> players;    ///< In their search form.
  std::vector<std::string> opponents;  ///< Likewise.
  std::vector<Side> sides;             ///< Those of the player.
  std::vector<Result> results;
  bool player_wins = false;
  bool player_loses = false;
  std::vector<Reason> endings;
  std::optional<int> since;  ///< As yyyymmdd.
  std::optional<int> until;
  bool sound = false;
  std::optional<int> min_plies;
  std::optional<int> max_plies;
  std::vector<Position> positions;
  std::vector<Position> openings;
  std::vector<EccoRange> codes;
  std::optional<EccoTable> table;  ///< For those, in place of the built-in one.
  std::vector<Material> materials;
  /// Each odd one of `positions` and `openings` is the reflection of the one before it.
  bool match_mirror = false;
  Coverage coverage =
      Coverage::kMainLine;  ///< Where positions, openings and material are looked for.
};

[[nodiscard]] inline const EccoTable& table_of(const Query& query) {
  return query.table ? *query.table : EccoTable::built_in();
}
/// Whether it says who "the player" is: by name, or as the one who meets an opponent.
[[nodiscard]] inline bool has_player(const Query& query) {
  return !query.players.empty() || !query.opponents.empty();
}
/// Whether it asks for a player's wins, losses or side, but has no player.
[[nodiscard]] inline bool lacks_player(const Query& query) {
  return (query.player_wins || query.player_loses || !query.sides.empty()) && !has_player(query);
}
/// Whether the one who has that side passes the tests of the player, the opponent and the side.
[[nodiscard]] bool is_the_player(const Query& query, const Game& game, Side side);
[[nodiscard]] std::string_view name_of_player(const Game& game, Side side);

[[nodiscard]] Match match(const Query& query, const Game& game);
/// The same for the tests of names, other tags, the result and the date alone.
[[nodiscard]] Match match_tags(const Query& query, const Game& game);

}  // namespace xiangqi
