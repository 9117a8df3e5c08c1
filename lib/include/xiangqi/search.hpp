// Selecting games and recognising copies, as `xiangqi filter` does.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "xiangqi/game.hpp"
#include "xiangqi/openings.hpp"
#include "xiangqi/position.hpp"
#include "xiangqi/referee.hpp"

namespace xiangqi {

namespace detail {
struct FilterTests;
}  // namespace detail

/// Tests that a game must all pass; two of one kind mean "or". Each is named after the option of
/// `filter`, and throws `std::invalid_argument` for an argument that makes no sense.
///
/// Text matches whatever its case, its padding, and its simplified or traditional characters. In a
/// library built without OpenCC, Chinese text in a test or in a tested tag throws
/// `std::runtime_error`.
class GameFilter {
 public:
  /// Every game passes.
  GameFilter();
  GameFilter(const GameFilter& other);
  GameFilter& operator=(const GameFilter& other);
  ~GameFilter();

  /// Either player's name contains the text.
  GameFilter& player(std::string_view text);
  /// The other one's name contains the text. Without `player`, the player is whoever meets them.
  GameFilter& opponent(std::string_view text);
  /// The player has this side. It needs a `player` or an `opponent`.
  GameFilter& side(Side side);
  /// These two are of one kind. The case of the tag's name does not matter.
  GameFilter& tag_contains(std::string_view name, std::string_view text);
  GameFilter& tag_equals(std::string_view name, std::string_view text);
  /// These three are of one kind, and go by the recorded result. The last two need a player.
  GameFilter& result(Result result);
  GameFilter& player_wins();
  GameFilter& player_loses();
  /// Every reading of its date is on or after, or on or before, "1990-01-02", "1990-01" or "1990".
  /// A game without a date fails.
  GameFilter& since(std::string_view date);
  GameFilter& until(std::string_view date);

  /// It has no error.
  GameFilter& sound();
  /// The reason of `Game::ending`.
  GameFilter& ending(Reason reason);
  /// The length of the legal part of its main line.
  GameFilter& min_plies(int plies);
  GameFilter& max_plies(int plies);
  /// Its main line reaches the position. A FEN without a side to move stands for both.
  GameFilter& position(const Position& position);
  GameFilter& position(std::string_view fen);
  /// Its main line reaches the position after these moves, in any order. They may be in any
  /// notation.
  GameFilter& opening(std::string_view moves);
  /// Its moves make an opening with such a code, whatever its tags say: "C70", "C7", "C" or
  /// "B20-B49".
  GameFilter& ecco(std::string_view codes);
  /// `ecco` finds openings by this table, in place of the built-in table.
  GameFilter& opening_table(const OpeningTable& table);
  /// Its main line reaches exactly this material, Red first, as in "KRvKAABB".
  GameFilter& material(std::string_view pieces);
  /// Each position and opening, given before or after, stands for its left-right reflection too.
  GameFilter& match_mirror();
  /// Positions, openings and material are looked for in the variations too.
  GameFilter& variations();

  /// Many threads may call it at once. It throws `std::invalid_argument` for a malformed game, and
  /// if a win, a loss or a side is asked for without a player.
  [[nodiscard]] bool matches(const Game& game) const;

 private:
  friend struct detail::FilterTests;
  std::unique_ptr<detail::FilterTests> tests_;
};

/// What two games must share to be copies. Tags never count.
enum class Sameness : std::uint8_t {
  kWholeGame,  ///< The start, every move, the comments and the result, as for --unique.
  kMainLine,   ///< The start and the main line, as for --unique-by mainline.
};

/// Whether a game passes a filter. The last two are ways to fail that are counted separately.
enum class Match : std::uint8_t { kYes, kNo, kUndated, kUnsound };

/// What `GameSelector` finds out about one game before that game's turn.
struct TestResult {
  Match match = Match::kYes;
  bool may_be_selected = false;  ///< Only an earlier copy of the game can still keep it out.
  /// The game is dropped because it has errors, as the user asked, so they need not be reported.
  bool dropped_for_errors = false;
  /// The game has faults, but its tags alone rule it out, so the faults are of no interest.
  bool ruled_out_by_tags = false;

  // `GameSelector::add_key` sets the rest.
  std::optional<std::array<std::uint64_t, 2>> key;  ///< A hash that the game's copies share.
  std::uint64_t players = 0;                        ///< A few bits of each player's name.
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

/// Selects the games that pass a filter and, with a `unique`, are no copy of an earlier game. It
/// remembers each game in at most 45 bytes. A game with an error in its start or its main line is
/// not all known, so it is never a copy and stands for no other game.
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

  // `selects` in steps, for a `GameJob`. Many threads may call the first two at once.
  [[nodiscard]] TestResult test(const Game& game) const;
  /// For a game that `may_be_selected`, and whose main line can be trusted or has been cut.
  void add_key(const Game& game, TestResult& result) const;
  bool decide(const TestResult& result);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A `GameSelector` that only looks for copies.
class SeenGames {
 public:
  /// With `match_mirror`, a left-right reflection is a copy too.
  explicit SeenGames(Sameness sameness = Sameness::kWholeGame, bool match_mirror = false)
      : selector_(match_mirror ? GameFilter().match_mirror() : GameFilter(), sameness) {}

  /// False for a copy of an earlier game.
  bool insert(const Game& game) { return selector_.selects(game); }

 private:
  GameSelector selector_;
};

}  // namespace xiangqi
