// The one description of a game's moves by which `filter --unique`, `merge` and the rule for
// replacing a file all tell whether two records are the same game.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "text/hash.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi {

/// The size of the start position in `main_line_bytes`: a byte for each point, and one for the side
/// to move.
inline constexpr std::size_t kStartBytes = std::size_t{kFiles} * kRanks + 1;

/// Encodes the start position, and then each legal move of the main line as two bytes. `reflect`
/// encodes the game's mirror image. Callers represent a game by the smaller of the two encodings.
/// The first asymmetry decides which is smaller, so a truncated copy gets the same orientation as
/// the whole game.
[[nodiscard]] std::string main_line_bytes(const Game& game, bool reflect);

/// Gives the form of a move's comments that is used when games are compared.
using CommentForm = std::function<std::string(const Notes& notes)>;
/// Appends an encoding of the whole tree: its shape, its moves, the text of its bad moves, and its
/// glyphs and comments.
void append_tree_bytes(std::string& bytes, const Game& game, bool reflect,
                       const CommentForm& comment_form);

/// A hash that is equal for duplicate games. With `match_mirror`, a game and its mirror image have
/// the same hash.
[[nodiscard]] Hash game_key(const Game& game, Sameness sameness, bool match_mirror);

}  // namespace xiangqi
