// Merging the copies of a game into one game, as `xiangqi merge` does.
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
  /// The merged game. It has the longest copy's main line, the first copy's file and number, and no
  /// diagnostics.
  Game game;
  /// The indexes of the copies, in order. Games are counted from 0 as `GameMerger::add` accepts
  /// them.
  std::vector<std::size_t> copies;
  /// Tag values from the copies that differ from the merged game's own value. A differing result is
  /// listed under "Result". The game keeps these values too, as the tags Title_2, Title_3 and so
  /// on.
  std::vector<Tag> rivals;
  InputFile first_file{};  ///< The file of the first copy, or of the one that was asked to lead.
  bool cut = false;        ///< One of the copies was cut at a bad move.
};

/// Why two games are not merged, although their moves are the same as far as both go.
enum class ApartReason : std::uint8_t {
  kOtherPlayers,
  kOppositeWinners,
  /// One of the two games could equally be a copy of a third game, and the other could not.
  kFitsAnother,
  /// The years differ, or the editions of the event, such as 第三届. For a game of under 80 plies
  /// without a winner, a different month is enough.
  kOtherDate,
  kOtherRound,
  /// One of the games names no player, and their main lines differ or are shorter than 40 plies.
  kNoPlayers,
};

/// The name that scripts see, such as "other-players".
[[nodiscard]] std::string_view name(ApartReason reason);

/// Two games that look like copies of each other, but were not merged.
struct ApartPair {
  std::size_t first = 0;  ///< Counted as in `MergedGame::copies`.
  std::size_t second = 0;
  ApartReason reason = ApartReason::kOtherPlayers;
};

/// Two games of the same players whose main lines differ in at most a tenth of their moves, or only
/// in the order of moves. One may have a slip, or the players may have repeated a game.
struct NearPair {
  std::size_t first = 0;  ///< Counted as in `MergedGame::copies`.
  std::size_t second = 0;
  int different_plies = 0;  ///< How many moves of the shorter line the other lacks.
};

/// A player's name that is probably misspelt: a row for `GameTidier::rename`.
struct NameSuggestion {
  std::string old_name;
  std::string new_name;         ///< The commonest spelling, after the team that the old name has.
  std::uint64_t games = 0;      ///< The evidence: how many games are recorded under both spellings.
  std::uint64_t old_games = 0;  ///< How many records have the old name in all.
  std::uint64_t new_games = 0;
};
/// The table of `merge --suggest-names`, as CSV.
[[nodiscard]] std::string name_table_text(const std::vector<NameSuggestion>& suggestions);

struct MergedGames {
  std::vector<MergedGame> games;  ///< In the order of their first copies.
  /// The pairs that were not merged. Where many games have the same moves, not every pair is
  /// listed: each game is paired with one or two of the others.
  std::vector<ApartPair> apart;
};

/// A game in the packed form in which `GameMerger` stores it. `prepare` makes it on any thread, and
/// `add_prepared` takes it in input order.
struct PreparedCopy {
  std::string bytes;
  std::array<std::uint64_t, 4> key{};  ///< Hashes by which the game's copies are found.
  /// The key was computed from the game's left-right reflection.
  bool key_is_of_reflection = false;
};

/// Finds the games that are copies of each other, and merges them. Two games are copies if:
///
/// - They have the same start and main line, or one is the other cut short after at least 40 plies.
/// - Their players and winners do not conflict.
/// - Their years and rounds do not conflict, unless the lines are equal for 80 plies or more.
///
/// A record that starts from the opening position and names no players needs an equal line of at
/// least 40 plies. If such a record is shorter, or if a record has no moves, it is a copy only of a
/// record that says just the same. Which games are merged does not depend on their order.
class GameMerger {
 public:
  /// With `match_mirror`, a left-right reflection is a copy too, and is reflected to match the
  /// first copy. `language` is the language of the comment that quotes a bad variation. Until they
  /// are merged, the games are kept in a store that `make_store` makes.
  explicit GameMerger(bool match_mirror = false, Language language = Language::kEnglish,
                      StoreMaker make_store = memory_store);
  GameMerger(const GameMerger&) = delete;
  GameMerger& operator=(const GameMerger&) = delete;
  ~GameMerger();

  /// Adds a game. Returns false, and leaves the game out, if it has an error in its start or its
  /// main line. A bad variation is cut, and its text is kept in a comment. Throws
  /// `std::invalid_argument` for a malformed game.
  bool add(const Game& game);
  /// Merges the games that were added, and is then empty again. In a library built without OpenCC,
  /// it throws `std::runtime_error` if it has to compare Chinese names.
  [[nodiscard]] MergedGames finish();

  // The same work in steps, for a `GameJob` and for more games than memory holds. Many threads may
  // call the const functions at once.
  /// Packs a game for `add_prepared`. A game that still has a bad move or a bad start is merged
  /// only with exact copies of itself.
  void prepare(const Game& game, PreparedCopy& copy) const;
  void add_prepared(const InputFile& file, std::uint64_t number, bool cut,
                    const PreparedCopy& copy);
  /// Decides which games are copies. Call it once, after the last game has been added.
  void find_copies();
  /// Returns the index of the first copy of each of the next merged games, to pass to `merge`. With
  /// `for_each_file`, it returns a game's first copy in each file that has one. A batch is large
  /// enough to share among threads, and small enough to hold in memory. It is empty at the end.
  [[nodiscard]] std::vector<std::size_t> next_batch(bool for_each_file = false);
  /// Merges a copy's game as if that copy had come first, so that its tag values take precedence.
  [[nodiscard]] MergedGame merge(std::size_t leading_copy) const;
  [[nodiscard]] const std::vector<ApartPair>& apart() const;
  // These two functions read all the games again. They call `find_copies` if need be.
  [[nodiscard]] std::vector<NearPair> near_copies();
  /// Suggests the commoner spelling where two games differ only in one player's name, and the two
  /// names look alike. The best evidence comes first.
  [[nodiscard]] std::vector<NameSuggestion> name_suggestions();

  // The kinds of line of `merge --report`.
  [[nodiscard]] std::string merged_json(const MergedGame& merged) const;
  [[nodiscard]] std::string new_json(const MergedGame& merged) const;
  [[nodiscard]] std::string apart_json(const ApartPair& pair) const;
  [[nodiscard]] std::string near_json(const NearPair& pair) const;

 private:
  struct Copies;
  std::unique_ptr<Copies> copies_;
};

}  // namespace xiangqi
