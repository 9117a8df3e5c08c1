// Counting games, results, openings and replies, as `xiangqi stats` does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi {

/// What is counted besides the totals. The members are named after the options of `stats`.
struct StatisticsOptions {
  /// Group the games by a key of sorting.hpp. "player" gives standings, and "opponent" the results
  /// of `player` against each opponent.
  std::optional<std::string> by{};
  bool crosstable = false;  ///< Give the standings with each player's points against each other.
  bool openings = false;    ///< Group the games by the opening that their moves make.
  /// Count the moves played from the filter's positions, or else from the opening position.
  bool next = false;
  std::optional<int> depth{};   ///< Count those moves as a tree, this many plies deep.
  std::uint64_t min_games = 1;  ///< Leave out the moves and groups that have fewer games.
  bool variations = false;      ///< Count the moves of variations too.
  /// Count the tree of moves in the form that `GameCounter::as_games` needs.
  bool as_games = false;
  /// Count the wins, draws and losses of the filter's player, and show them under this name.
  std::optional<std::string> player{};
  Notation notation = Notation::kChinese;          ///< The notation of the moves that are listed.
  Language opening_language = Language::kChinese;  ///< The language of the openings' names.
};

/// Not part of the API: it may change in any release.
namespace detail {
struct GameFigures;
}  // namespace detail

/// What is counted of one game. `GameCounter::measure` fills it on any thread, and `add` takes it.
/// It can be reused.
struct MeasuredGame {
  std::shared_ptr<detail::GameFigures> figures;
  std::size_t bytes = 0;  ///< How much memory the figures hold.
};

/// A name that the filter's player matched, as it is written, and the number of its games.
struct MatchedName {
  std::string name;
  std::uint64_t games = 0;
};

/// Adds up the statistics of many games.
class GameCounter {
 public:
  /// The filter says who the player is, from which positions moves are counted, and which table
  /// names the openings. The counter itself leaves out no game: use a `GameSelector` for that.
  /// Throws `std::invalid_argument` for options that make no sense. So do the functions that give
  /// the tables, for a crosstable of over 500 players.
  explicit GameCounter(const StatisticsOptions& options = {}, const GameFilter& filter = {});
  GameCounter(const GameCounter&) = delete;
  GameCounter& operator=(const GameCounter&) = delete;
  ~GameCounter();

  /// A game is counted in two steps: `measure`, which many threads may call at once, and then
  /// `add`. For a fault of a whole file, only the diagnostics are counted.
  void measure(const Game& game, MeasuredGame& measured) const;
  void add(const MeasuredGame& measured);

  [[nodiscard]] std::uint64_t games() const;
  /// True if there are games, and none of them has a value for `StatisticsOptions::by`.
  [[nodiscard]] bool no_game_has_key() const;
  /// Every name that the filter's player matched, the commonest first. There may be several,
  /// because a part of a name can fit several people.
  [[nodiscard]] std::vector<MatchedName> matched_names() const;
  /// How many games are left out of the player's results because both their players match.
  [[nodiscard]] std::uint64_t games_with_both_matching() const;

  /// The tables that `stats` prints. With `bars`, they have bar charts for a terminal.
  [[nodiscard]] std::string text(bool bars = false, Language language = Language::kEnglish) const;
  /// The line of `stats --json`.
  [[nodiscard]] std::string json() const;
  /// The tables of `stats --to csv`, with an empty line between two. `for_excel` is `--for excel`.
  [[nodiscard]] std::string csv(bool for_excel = false) const;
  /// The games of `stats --to pgn`: the tree as variations, with the counts as comments.
  [[nodiscard]] std::vector<Game> as_games(Language language = Language::kEnglish) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace xiangqi
