// Converting a game's tags and comments between simplified and traditional characters.
#pragma once

#include <functional>
#include <string_view>

#include "xiangqi/game.hpp"
#include "xiangqi/tidying.hpp"

namespace xiangqi {

/// Says whether a text is to be converted. The tag's name is empty for a comment.
using TextChoice = std::function<bool(std::string_view tag_name, std::string_view text)>;

/// The people in the tags are converted as names, in comments too. Returns whether any text
/// changed. Throws as `search_form` does.
bool convert_text_of(Game& game, ChineseScript script, const TextChoice& is_chosen);

}  // namespace xiangqi
