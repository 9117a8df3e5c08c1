// Making one game of its copies, as `xiangqi merge` does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// A game with the tags, comments, glyphs and variations of all its copies, each once.
struct MergedGame {
  /// It has the longest copy's main line, the first copy's file and number, and no diagnostics.
  Game game;
  /// Its copies, in order. Games count from 0 as `GameMerger::add` accepts them.
  std::vector<std::size_t> copies;
  /// The values that its copies gave a tag, or the result as "Result", and that say something else
  /// than its own. The game has them too, as the tags Title_2, Title_3 and so on.
  std::vector<Tag> rivals;
};

/// Why two games are not merged, although their moves are the same as far as both go.
enum class ApartReason : std::uint8_t {
  kOtherPlayers,
  kOppositeWinners,
  kFitsAnother,  ///< One of them could as well be a copy of a third game, which the other is not.
  kOtherDate,    ///< Another year; for a short game without a winner, also another month.
  kOtherRound,
  kNoPlayers,  ///< One names no player, and their main lines are not equal for 40 plies or more.
};

struct ApartPair {
  std::size_t first = 0;  ///< Counted as in `MergedGame::copies`.
  std::size_t second = 0;
  ApartReason reason = ApartReason::kOtherPlayers;
};

struct MergedGames {
  std::vector<MergedGame> games;  ///< In the order of their first copies.
  /// Where many games have the same moves, each is paired with one or two of the others.
  std::vector<ApartPair> apart;
};

/// Copies have the same start and main line, or one is cut short after at least 40 plies. Their
/// players and winners do not conflict, nor do their years and rounds, unless the lines are equal
/// for 80 plies or more. From the opening position, a record without players needs an equal line of
/// at least 40 plies. A shorter one, or one without moves, is a copy only of a record that says
/// just the same. Which games are joined does not depend on their order.
///
/// It holds all its games in memory.
class GameMerger {
 public:
  /// With `match_mirror`, a left-right reflection is a copy too, and is turned to match the first.
  /// `language` is that of the comment that quotes a bad variation.
  explicit GameMerger(bool match_mirror = false, Language language = Language::kEnglish);
  GameMerger(const GameMerger&) = delete;
  GameMerger& operator=(const GameMerger&) = delete;
  ~GameMerger();

  /// False for a game with an error in its start or its main line, which is left out. A bad
  /// variation is cut, and its text kept in a comment. Throws `std::invalid_argument` for a
  /// malformed game.
  bool add(const Game& game);
  /// Merges the games that were added, and is then empty again. In a library built without OpenCC,
  /// it throws `std::runtime_error` if it has to compare Chinese names.
  [[nodiscard]] MergedGames finish();

 private:
  struct Copies;
  std::unique_ptr<Copies> copies_;
};

}  // namespace xiangqi
