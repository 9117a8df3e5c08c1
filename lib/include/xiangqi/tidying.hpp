// Making the same edits to many games, as `xiangqi edit` does.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// The two ways to write Chinese.
enum class ChineseScript : std::uint8_t { kSimplified, kTraditional };

/// Edits, each named after the option of `edit`. They apply in the order in which they stand here,
/// whatever the order of the calls. Each throws `std::invalid_argument` for an argument that makes
/// no sense. In a library built without OpenCC, `normalize`, `rename` and `script` lead to a
/// `std::runtime_error` for Chinese text.
class GameTidier {
 public:
  /// It changes nothing.
  GameTidier();
  GameTidier(const GameTidier& other);
  GameTidier& operator=(const GameTidier& other);
  ~GameTidier();

  GameTidier& no_variations();
  /// Glyphs stay.
  GameTidier& no_comments();
  /// The case of a tag's name does not matter. "Result" is the game's result; "FEN" and the tags
  /// that describe a file are refused. The later edits leave a value that is set here as it is.
  GameTidier& drop_tag(std::string_view name);
  GameTidier& set_tag(std::string_view name, std::string_view value);
  /// Writes the date as 1990.01.02 if it has one reading and says no more, takes the padding out
  /// of names, and moves a team from before a player's name to RedTeam or BlackTeam.
  GameTidier& normalize();
  /// Takes the bytes of a table with an old and a new name in each row, in place of any earlier.
  GameTidier& rename(std::string_view table);
  /// Converts tags and comments, and `Game::notation` if that is Chinese or there is none.
  GameTidier& script(ChineseScript script);

  /// Many threads may call it at once. If the result is edited, the game is judged again as by
  /// `GameEditor::finish`. Throws `std::invalid_argument` for a malformed game.
  [[nodiscard]] Game apply(const Game& game) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xiangqi
