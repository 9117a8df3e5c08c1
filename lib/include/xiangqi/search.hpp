// Selecting games and recognising copies, as `xiangqi filter` does.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "xiangqi/game.hpp"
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

/// Remembers games in about 30 bytes each, by a hash of 128 bits.
class SeenGames {
 public:
  /// With `match_mirror`, a left-right reflection is a copy too.
  explicit SeenGames(Sameness sameness = Sameness::kWholeGame, bool match_mirror = false);
  SeenGames(const SeenGames&) = delete;
  SeenGames& operator=(const SeenGames&) = delete;
  ~SeenGames();

  /// False for a copy of an earlier game. A game that is not all known is never a copy and stands
  /// for none: that is one with an error in its start or its main line. Throws
  /// `std::invalid_argument` for a malformed game.
  bool insert(const Game& game);

 private:
  struct Keys;
  std::unique_ptr<Keys> keys_;
};

}  // namespace xiangqi
