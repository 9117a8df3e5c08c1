// Games for the viewer, which knows no rules and no notation. tools/web/viewer/data.ts is the other
// side of this.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// The part of the work that needs no other game.
struct ViewerGame {
  std::string members;  ///< Its JSON but for the tree, and without the closing brace.
  /// A line for each step through the tree: a move's spellings, or a mark.
  std::string steps;
  std::string opening;  ///< From `viewer_opening`.
};
/// The `added_opening` as an object of tags; empty if it adds nothing.
[[nodiscard]] std::string viewer_opening(const Game& game, Language language);
/// Its legal moves must be legal, and the others must be in `Game::bad_moves`.
[[nodiscard]] ViewerGame viewer_game(const Game& game, Language language);

/// Numbers texts from 0, in the order in which they first come.
class TextNumbering {
 public:
  std::size_t number_of(std::string_view text);
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<std::string> texts_;
};

/// Numbers each distinct move, so that a page spells it once however many games have it.
class SpellingTable {
 public:
  /// Appends the game's object, without its closing brace.
  void append_game(std::string& json, const ViewerGame& game);
  /// Appends the member "spellings", which the numbers so far refer to.
  void append_spellings(std::string& json) const;
  /// The same in half the size, as the members "pieces" and "spellings". A spelling is then a list
  /// of indexes of pieces, to be joined with spaces.
  void append_packed_spellings(std::string& json) const;

 private:
  TextNumbering spellings_;
};

}  // namespace xiangqi
