// Making the same edits to many games, as `xiangqi edit` does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// The two ways to write Chinese.
enum class ChineseScript : std::uint8_t { kSimplified, kTraditional };

/// What a `GameTidier` has done to one game, or to many.
struct EditCounts {
  std::uint64_t dates_rewritten = 0;
  /// Dates that were left unchanged because they have several readings.
  std::uint64_t dates_ambiguous = 0;
  /// Dates that were left unchanged because they are unreadable, or say more than a date.
  std::uint64_t dates_not_plain = 0;
  std::uint64_t names_unpadded = 0;
  /// Teams that were moved from a player's name to RedTeam or BlackTeam.
  std::uint64_t teams_moved = 0;
  /// Teams that were left in a name because RedTeam or BlackTeam names another team.
  std::uint64_t teams_left = 0;
  std::uint64_t names_renamed = 0;
  std::uint64_t texts_replaced = 0;        ///< Tags and comments that `replace` changed.
  std::uint64_t results_against_mate = 0;  ///< New results that the last position contradicts.
  std::vector<std::size_t> rows_used;  ///< Indexes of the rows of `rename`'s table that matched.

  EditCounts& operator+=(const EditCounts& other);
};

/// Sets the tag Source to `Game::file`. A game that has the tag keeps it, so that a game which was
/// merged before still names the file that it first came from.
void add_source_tag(Game& game);
/// Sets the tag Title to the name of the game's file without its ending, unless the game has a
/// title or its file has no name.
void add_title_from_file(Game& game);

/// A row of a table of names.
struct NameRow {
  std::size_t line = 0;
  std::string old_name;
};

/// A set of edits for games. Each function adds an edit, is named after an option of `edit`, and
/// throws `std::invalid_argument` for an argument that makes no sense. The edits apply in the order
/// in which they are declared here, whatever the order of the calls. In a library built without
/// OpenCC, `normalize`, `rename` and `script` lead to a `std::runtime_error` for Chinese text.
class GameTidier {
 public:
  /// Makes a tidier that changes nothing.
  GameTidier();
  GameTidier(const GameTidier& other);
  GameTidier& operator=(const GameTidier& other);
  ~GameTidier();

  /// The game begins at the position after this many plies of its main line, or ends there. A
  /// negative number counts from the end. The result and the opening comment stay, and variations
  /// end where the main line does.
  GameTidier& from_ply(int ply);
  GameTidier& to_ply(int ply);
  GameTidier& no_variations();
  /// Removes the comments, but keeps the glyphs.
  GameTidier& no_comments();
  /// These functions remove or set a tag. The case of its name does not matter. "Result" is the
  /// game's result. "FEN" and the tags that describe a file are refused. The later edits do not
  /// change a value that is set here.
  GameTidier& drop_tag(std::string_view name);
  GameTidier& set_tag(std::string_view name, std::string_view value);
  /// Replaces text, exactly as it is written, in tags and comments. Several replacements are made
  /// in the order of the calls.
  GameTidier& replace(std::string_view old_text, std::string_view new_text);
  /// Writes the date as 1990.01.02 if it has one reading and says no more, takes the padding out
  /// of names, and moves a team from before a player's name to RedTeam or BlackTeam.
  GameTidier& normalize();
  /// Renames players by a table that has an old and a new name in each row. `table` holds the bytes
  /// of the table's file, and replaces any earlier table.
  GameTidier& rename(std::string_view table);
  /// Converts tags and comments to simplified or traditional characters. It also sets
  /// `Game::notation` to that script, if the notation is Chinese or the game has none.
  GameTidier& script(ChineseScript script);

  /// Returns an edited copy of the game. If the Result tag is edited, the game is checked again as
  /// by `GameEditor::finish`. Many threads may call this at once. Throws `std::invalid_argument`
  /// for a malformed game.
  [[nodiscard]] Game apply(const Game& game) const;
  /// Makes the edits in place, and judges the game again only if it is cut. Many threads may call
  /// it at once.
  EditCounts edit(Game& game) const;

  /// The notation with the chosen script, if it is Chinese. Any other notation stays as it is.
  [[nodiscard]] Notation notation_for(Notation notation) const;
  /// The rows of `rename`'s table that matched no name in the games that were counted.
  [[nodiscard]] std::vector<NameRow> unused_rows(const EditCounts& totals) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xiangqi
