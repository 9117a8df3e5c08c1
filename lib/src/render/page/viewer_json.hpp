// Writing games as JSON for the viewer. The viewer knows no rules and no notation, so every move is
// spelled out here in each notation. tools/web/viewer/data.ts declares the same format.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// One game's JSON, as far as it can be made without the page's shared `SpellingTable`.
struct ViewerGame {
  /// The game's JSON object, without "steps" and without the closing brace.
  std::string members;
  /// The tree of moves in PGN's order, with one line of text for each step. A step is a move, given
  /// by its spellings, or a marker for a bad move or for the start or end of a variation.
  std::string steps;
  std::string opening;  ///< The result of `viewer_opening`.
};
/// The result of `added_opening` as a JSON object of tags, or an empty string if it adds nothing.
[[nodiscard]] std::string viewer_opening(const Game& game, Language language);
/// Converts a game for the viewer. Every move that is marked legal must be legal, and every other
/// move must be in `Game::bad_moves`.
[[nodiscard]] ViewerGame viewer_game(const Game& game, Language language);

/// Gives each distinct text a number, counting from 0 in order of first appearance.
class TextNumbering {
 public:
  std::size_t number_of(std::string_view text);
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<std::string> texts_;
};

/// Gives each distinct move a number, so that a page spells a move once however many games play it.
class SpellingTable {
 public:
  /// Appends the game's JSON object with its moves as numbers. The caller adds the closing brace.
  void append_game(std::string& json, const ViewerGame& game);
  /// Appends the member "spellings", the list that the numbers of the moves so far refer to.
  void append_spellings(std::string& json) const;
  /// Like `append_spellings`, but about half the size. The member "pieces" lists fragments of text,
  /// and each entry of "spellings" lists the indexes of the fragments to join with spaces.
  void append_packed_spellings(std::string& json) const;

 private:
  TextNumbering spellings_;
};

}  // namespace xiangqi
