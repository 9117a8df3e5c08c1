// Selecting games and recognising copies, as `xiangqi filter` does.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <queue>
#include <string_view>
#include <utility>

#include "xiangqi/game.hpp"
#include "xiangqi/openings.hpp"
#include "xiangqi/position.hpp"
#include "xiangqi/referee.hpp"

namespace xiangqi {

namespace detail {
struct FilterTests;
}  // namespace detail

/// A set of tests for games. A game must pass every kind of test that is set, and two tests of the
/// same kind mean "or". Each function adds a test, is named after an option of `filter`, and throws
/// `std::invalid_argument` for an argument that makes no sense.
///
/// Text matches whatever its case, its padding, and its simplified or traditional characters. In a
/// library built without OpenCC, Chinese text in a test or in a tested tag throws
/// `std::runtime_error`.
class GameFilter {
 public:
  /// Makes a filter that every game passes.
  GameFilter();
  GameFilter(const GameFilter& other);
  GameFilter& operator=(const GameFilter& other);
  ~GameFilter();

  /// Either player's name contains the text.
  GameFilter& player(std::string_view text);
  /// The name of the player's opponent contains the text. If `player` is not set, "the player" in
  /// other tests is whoever plays against this opponent.
  GameFilter& opponent(std::string_view text);
  /// The player has this side. This test needs a `player` or an `opponent`.
  GameFilter& side(Side side);
  /// A tag's value contains the text, or equals it. Both tests count as the same kind. The case of
  /// the tag's name does not matter.
  GameFilter& tag_contains(std::string_view name, std::string_view text);
  GameFilter& tag_equals(std::string_view name, std::string_view text);
  /// The recorded result is the given result, a win for the player, or a loss for the player. All
  /// three tests count as the same kind. `player_wins` and `player_loses` need a player.
  GameFilter& result(Result result);
  GameFilter& player_wins();
  GameFilter& player_loses();
  /// The game was played on or after (`since`), or on or before (`until`), a date such as
  /// "1990-01-02", "1990-01" or "1990". An ambiguous date must pass in every reading, and a game
  /// without a date fails.
  GameFilter& since(std::string_view date);
  GameFilter& until(std::string_view date);

  /// Both players have at least this rating, in the tags RedElo and BlackElo.
  GameFilter& min_elo(int rating);
  /// A comment contains the text, in any line of the game.
  GameFilter& comment(std::string_view text);

  /// The game has no error.
  GameFilter& sound();
  /// `Game::ending` has this reason.
  GameFilter& ending(Reason reason);
  /// The legal part of the main line has at least, or at most, this many plies.
  GameFilter& min_plies(int plies);
  GameFilter& max_plies(int plies);
  /// The main line reaches the position. A FEN without a side to move matches with either side to
  /// move.
  GameFilter& position(const Position& position);
  GameFilter& position(std::string_view fen);
  /// The main line reaches the position that these moves lead to, by any order of moves. The moves
  /// may be in any notation.
  GameFilter& opening(std::string_view moves);
  /// The game's moves make an opening with such a code, whatever its tags say: "C70", "C7", "C" or
  /// "B20-B49".
  GameFilter& ecco(std::string_view codes);
  /// `ecco` finds openings by this table, in place of the built-in table.
  GameFilter& opening_table(const OpeningTable& table);
  /// The main line reaches exactly this material, written with Red first, as in "KRvKAABB". A
  /// letter with a star stands for any number, as in "KRPA*B*vKAABB".
  GameFilter& material(std::string_view pieces);
  /// The main line reaches a position that fits every term of a pattern such as "Ce4 ke9 _e5-8". A
  /// FEN letter and an area mean that such a piece is in the area, and "_" that the area is empty.
  GameFilter& pieces(std::string_view pattern);
  /// Each `position`, `opening` and `pieces` also matches its left-right reflection, whether it is
  /// added before or after this call.
  GameFilter& match_mirror();
  /// Likewise, each `position`, `material` and `pieces` also matches with the colours swapped.
  GameFilter& either_side();
  /// Positions, openings, material and pieces are looked for in the variations too.
  GameFilter& variations();

  /// Whether the game passes. Many threads may call this at once. It throws `std::invalid_argument`
  /// for a malformed game, and if a win, a loss or a side is asked for without a player.
  [[nodiscard]] bool matches(const Game& game) const;
  /// Puts "[%match]" into the comment of the first move by which the game has passed the tests of
  /// positions, openings, material, pieces and comments, and removes an earlier mark. A page opens
  /// at that move. Throws `std::invalid_argument` if the filter has no such test.
  void mark(Game& game) const;

 private:
  friend struct detail::FilterTests;
  std::unique_ptr<detail::FilterTests> tests_;
};

/// What two games must share to be copies. Tags never count.
enum class Sameness : std::uint8_t {
  kWholeGame,  ///< The start, every move, the comments and the result, as for --unique.
  kMainLine,   ///< The start and the main line, as for --unique-by mainline.
};

/// Whether a game passes a filter. `kUndated` and `kUnsound` are failures that are counted
/// separately: the game has no date to test, or it has an error.
enum class Match : std::uint8_t { kYes, kNo, kUndated, kUnsound };

/// What `GameSelector::test` and `add_key` find out about one game, for `decide` to use.
struct TestResult {
  Match match = Match::kYes;
  /// The game has passed the steps so far, and only the test for duplicates is left.
  bool may_be_selected = false;
  /// The game is dropped because it has errors, as the user asked, so they need not be reported.
  bool dropped_for_errors = false;
  /// The game has faults, but its tags alone rule it out, so the faults are of no interest.
  bool ruled_out_by_tags = false;

  // `GameSelector::add_key` sets the rest.
  std::optional<std::array<std::uint64_t, 2>> key;  ///< A hash that the game's copies share.
  /// A short hash of each player's name, to notice duplicates that name other players.
  std::uint64_t players = 0;
  bool is_annotated = false;  ///< The game has notes or variations that its key does not cover.
};

/// How many games a `GameSelector` has left out, by reason.
struct SelectionCounts {
  std::uint64_t duplicates = 0;
  std::uint64_t annotated_duplicates = 0;  ///< Duplicates whose notes were lost with them.
  std::uint64_t other_players = 0;  ///< Duplicates that name other players than the game kept.
  std::uint64_t undated = 0;
  std::uint64_t unsound = 0;
};

/// Selects the games that pass a filter and, if `unique` is set, are no copy of an earlier game. It
/// remembers each game in at most 45 bytes. The moves of a game with an error in its start or its
/// main line are not all known, so such a game is never a copy, and no later game is a copy of it.
class GameSelector {
 public:
  /// With `invert`, it selects the games that it would otherwise leave out. Throws
  /// `std::invalid_argument` if the filter asks for a win, a loss or a side without a player.
  explicit GameSelector(const GameFilter& filter = {}, std::optional<Sameness> unique = {},
                        bool invert = false);
  GameSelector(const GameSelector&) = delete;
  GameSelector& operator=(const GameSelector&) = delete;
  ~GameSelector();

  /// Whether the next game is selected.
  bool selects(const Game& game);
  [[nodiscard]] const SelectionCounts& counts() const;

  // These functions do the work of `selects` in steps, for a `GameJob`. Many threads may call
  // `test` and `add_key` at once.
  [[nodiscard]] TestResult test(const Game& game) const;
  /// Adds the key by which copies are found. Call this for a game that `may_be_selected`, and whose
  /// main line can be trusted or has been cut.
  void add_key(const Game& game, TestResult& result) const;
  /// Whether the game is selected. Call this for each game in input order.
  bool decide(const TestResult& result);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Draws a sample from a stream of unknown length, in which every item is as likely as any other.
/// The same seed gives the same items on every machine, and a larger sample includes a smaller one.
class RandomSample {
 public:
  RandomSample(std::size_t size, std::uint64_t seed) : size_(size), seed_(seed) {}

  /// Offers the next item. Items are numbered from 0. Returns the number of the item that is now
  /// left out, which may be this one; nothing while the sample is not yet full.
  std::optional<std::uint64_t> offer();

 private:
  std::size_t size_;
  std::uint64_t seed_;
  std::uint64_t offered_ = 0;
  /// The random rank and the number of each item in the sample, with the highest rank on top.
  std::priority_queue<std::pair<std::uint64_t, std::uint64_t>> kept_;
};

/// A `GameSelector` that only looks for copies.
class SeenGames {
 public:
  /// With `match_mirror`, a left-right reflection is a copy too.
  explicit SeenGames(Sameness sameness = Sameness::kWholeGame, bool match_mirror = false)
      : selector_(match_mirror ? GameFilter().match_mirror() : GameFilter(), sameness) {}

  /// Remembers the game. Returns false if it is a copy of an earlier game.
  bool insert(const Game& game) { return selector_.selects(game); }

 private:
  GameSelector selector_;
};

}  // namespace xiangqi
