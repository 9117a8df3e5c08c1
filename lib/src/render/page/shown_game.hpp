// What every kind of page says of a game, before it becomes markup or JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Without its folders, which are nothing to those who get the page. Empty for standard input.
[[nodiscard]] std::string_view shown_file_name(std::string_view path);

/// What a page adds to a record's tags about its opening. The texts are valid for ever, and each is
/// empty where the record has its own, or nothing is known.
struct AddedOpening {
  std::string_view code;
  std::string_view name;
  std::string_view variation;
  /// On a page in another language, so that a search finds the game among those tagged in Chinese.
  std::string_view chinese_name;
};
[[nodiscard]] AddedOpening added_opening(const Game& game, Language language);
/// Whether its tags lack the code or the name.
[[nodiscard]] bool lacks_opening(const Game& game);

/// The record's own, or else the one that readers of the language expect.
[[nodiscard]] Notation shown_notation(const Game& game, Language language);
/// Whether `Game::start` is what the record says, be it playable or not.
[[nodiscard]] bool has_start_to_show(const Game& game);
/// To follow a move directly, such as "!?" or " ±".
[[nodiscard]] std::string glyphs_of(const Notes& notes);

/// A move of the game that may be illegal, in this notation. It stays as it is written where only a
/// legal reading could tell that.
[[nodiscard]] std::string respelled(const Game& game, const std::string& written,
                                    const Setup& board, Notation notation);

struct UnplayedMoves {
  std::string bad;
  std::string later;  ///< The rest of its line, with spaces between.
};
/// For a line's first bad move, with each move `respelled`.
[[nodiscard]] UnplayedMoves unplayed_moves(const Game& game, NodeId node, const Position& before,
                                           Notation notation);

/// The turn and the move that go ahead of a fault's message. Empty if it is about no move.
[[nodiscard]] std::string page_turn(const Game& game, Diagnostic fault, Notation notation,
                                    Language language);
/// With its moves and points in this notation, and without command-line flags.
[[nodiscard]] std::string page_text(const Message& message, Notation notation, Language language);

}  // namespace xiangqi
