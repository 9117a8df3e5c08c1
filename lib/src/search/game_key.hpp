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

/// The size of the start position in `main_line_bytes`: a byte for each point, and the side to
/// move.
inline constexpr std::size_t kStartBytes = std::size_t{kFiles} * kRanks + 1;

/// The start position, and then two bytes for each legal move of the main line. `reflect` gives the
/// bytes of the game's mirror image. Of a line and its image, the first difference decides which is
/// the lesser, so a cut copy is turned the same way as the whole game.
[[nodiscard]] std::string main_line_bytes(const Game& game, bool reflect);

/// Says what counts of a move's comments when games are compared.
using CommentForm = std::function<std::string(const Notes& notes)>;
/// Appends the whole tree: its shape, its moves with the text of bad ones, its glyphs and comments.
void append_tree_bytes(std::string& bytes, const Game& game, bool reflect,
                       const CommentForm& comment_form);

/// A hash that copies share. With `match_mirror`, a game and its mirror image have the same hash.
[[nodiscard]] Hash game_key(const Game& game, Sameness sameness, bool match_mirror);

}  // namespace xiangqi
