// Selecting and counting games. api/ builds `filter` and `stats` from these parts:
//   query       (this file) tests a game's tags, players, date, positions and material;
//   patterns    tests a board for pieces in areas, and for amounts of material;
//   dates       parses the many spellings of a date into a range of days;
//   duplicates  hashes games and remembers the hashes, to recognise a game seen before;
//   standings   adds up results by player;
//   statistics  adds up results and builds the opening tree, which render/statistics prints.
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
#include "search/patterns.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi {

/// A test that a tag contains some text, or equals that text if `whole` is set.
struct TagTest {
  std::string name;
  std::string text;  ///< The wanted text, normalised by `search_form`.
  bool whole = false;
};

/// The value of a tag, whose name is matched regardless of case. White is an alias of Red, and
/// Result gives `Game::result` instead of the tag's text.
[[nodiscard]] std::string_view tag_to_search(const Game& game, std::string_view name);

/// The conditions that a game must meet. A game meets a list of conditions if it matches any entry,
/// or if the list is empty.
struct Query {
  std::vector<TagTest> tags;
  std::vector<std::string> players;  ///< The wanted names, normalised by `search_form`.
  /// The names of the player's opponents, also normalised.
  std::vector<std::string> opponents;
  std::vector<Side> sides;  ///< The sides that the player may have.
  std::vector<Result> results;
  bool player_wins = false;
  bool player_loses = false;
  /// The reasons for which the game may have ended, such as checkmate.
  std::vector<Reason> endings;
  std::optional<int> since;  ///< The first day allowed, as yyyymmdd. `until` is the last.
  std::optional<int> until;
  /// True if only games without errors and bad moves are wanted.
  bool sound = false;
  std::optional<int> min_plies;
  std::optional<int> max_plies;
  /// The game must reach one of these positions.
  std::vector<Position> positions;
  /// The positions after the wanted opening moves. The game must reach one of them, in any order of
  /// moves.
  std::vector<Position> openings;
  /// The wanted ranges of ECCO opening codes, such as B20-B49.
  std::vector<EccoRange> codes;
  std::optional<EccoTable> table;  ///< A table that replaces the built-in table for `codes`.
  std::vector<MaterialPattern> materials;
  std::vector<PiecePattern> pieces;
  std::vector<std::string> comments;  ///< The wanted texts, normalised by `search_form`.
  std::optional<int> min_elo;
  /// True if `positions`, `materials` and `pieces` also hold their forms with the colours swapped.
  bool either_side = false;
  /// True if `positions` and `openings` hold pairs of a position and its mirror image, and
  /// likewise `pieces`.
  bool match_mirror = false;
  Coverage coverage =
      Coverage::kMainLine;  ///< The lines searched for positions, openings, material and pieces.
};

/// The query's own table of openings, or else the built-in table.
[[nodiscard]] inline const EccoTable& table_of(const Query& query) {
  return query.table ? *query.table : EccoTable::built_in();
}
/// Whether the query singles out a player, either by name or by naming the opponent.
[[nodiscard]] inline bool has_player(const Query& query) {
  return !query.players.empty() || !query.opponents.empty();
}
/// Whether the query asks for a player's wins, losses or side without saying who the player is.
[[nodiscard]] inline bool lacks_player(const Query& query) {
  return (query.player_wins || query.player_loses || !query.sides.empty()) && !has_player(query);
}
/// Whether the player of `side` meets the query's conditions on the player, the opponent and the
/// side.
[[nodiscard]] bool is_the_player(const Query& query, const Game& game, Side side);
[[nodiscard]] std::string_view name_of_player(const Game& game, Side side);

/// Tests a game against all the conditions of the query.
[[nodiscard]] Match match(const Query& query, const Game& game);
/// Whether the query has a test that some place in a game passes, and not only the game as a whole.
[[nodiscard]] bool tests_places(const Query& query);
/// The first place that passes each such test, and of those places the latest. Returns nothing if a
/// test is not passed.
[[nodiscard]] std::optional<NodeId> matching_place(const Query& query, const Game& game);
/// Tests only the conditions that need no moves: the names, other tags, result and date.
[[nodiscard]] Match match_tags(const Query& query, const Game& game);

}  // namespace xiangqi
