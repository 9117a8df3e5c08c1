// The repairs of a game, for people and for scripts.
#pragma once

#include <string_view>

#include "formats/writer.hpp"

namespace xiangqi {

/// A line for each repair, laid out as a diagnostic is.
void append_repairs(NumberedText& out, std::string_view file, const Game& game, Language language);
/// A line of JSON for each.
void append_repairs_json(NumberedText& out, std::string_view file, const Game& game,
                         Language language);

}  // namespace xiangqi
