// Converting a game's tags and comments between simplified and traditional characters.
#pragma once

#include <functional>
#include <string_view>

#include "xiangqi/game.hpp"
#include "xiangqi/tidying.hpp"

namespace xiangqi {

/// Decides whether a tag's value or a comment is to be converted. `tag_name` is empty for a
/// comment.
using TextChoice = std::function<bool(std::string_view tag_name, std::string_view text)>;

/// Converts the chosen tags and comments of a game to the script. The people whom the tags name are
/// converted as names, also where a comment mentions them. Returns whether any text changed.
bool convert_text_of(Game& game, ChineseScript script, const TextChoice& is_chosen);

}  // namespace xiangqi
