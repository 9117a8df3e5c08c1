// Making one game of its copies, as `xiangqi merge` does.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/pipeline.hpp"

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
  InputFile first_file{};  ///< The file of the first copy.
  bool cut = false;        ///< One of the copies was cut at a bad move.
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

/// The name that scripts see, such as "other-players".
[[nodiscard]] std::string_view name(ApartReason reason);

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

/// A game in the form in which `GameMerger` keeps it, on its way from any thread to its turn.
struct PreparedCopy {
  std::string bytes;
  std::array<std::uint64_t, 4> key{};  ///< Hashes by which its copies are found.
  bool key_is_of_reflection = false;
};

/// Copies have the same start and main line, or one is cut short after at least 40 plies. Their
/// players and winners do not conflict, nor do their years and rounds, unless the lines are equal
/// for 80 plies or more. From the opening position, a record without players needs an equal line of
/// at least 40 plies. A shorter one, or one without moves, is a copy only of a record that says
/// just the same. Which games are joined does not depend on their order.
class GameMerger {
 public:
  /// With `match_mirror`, a left-right reflection is a copy too, and is turned to match the first.
  /// `language` is that of the comment that quotes a bad variation. The games wait in a store from
  /// `make_store`.
  explicit GameMerger(bool match_mirror = false, Language language = Language::kEnglish,
                      StoreMaker make_store = memory_store);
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

  // The same work in steps, for a `GameJob` and for more games than memory holds. Many threads may
  // call the const functions at once.
  /// A game that still has a bad move or a bad start is joined only with exact copies of itself.
  void prepare(const Game& game, PreparedCopy& copy) const;
  void add_prepared(const InputFile& file, std::uint64_t number, bool cut,
                    const PreparedCopy& copy);
  /// Decides which games are copies. Call it once, after the last game has been added.
  void find_copies();
  /// The first copy of each of the next games: as many as are worth threads, and few enough to
  /// hold in memory. It is empty at the end.
  [[nodiscard]] std::vector<std::size_t> next_batch();
  [[nodiscard]] MergedGame merge(std::size_t first_copy) const;
  [[nodiscard]] const std::vector<ApartPair>& apart() const;
  // The two kinds of line of `merge --report`.
  [[nodiscard]] std::string merged_json(const MergedGame& merged) const;
  [[nodiscard]] std::string apart_json(const ApartPair& pair) const;

 private:
  struct Copies;
  std::unique_ptr<Copies> copies_;
};

}  // namespace xiangqi
