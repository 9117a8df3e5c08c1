// Turning the text above the moves into tags and a comment.
#pragma once

#include <string_view>

#include "formats/assemble/layout.hpp"

namespace xiangqi::loose_text {

/// Whether the line has a field such as "红方: ...".
[[nodiscard]] bool has_known_label(std::string_view line);
/// Whether the text before a FEN is nothing, or only a label for it.
[[nodiscard]] bool is_fen_label(std::string_view text);

/// Tags that the record has already win; nothing is dropped.
void apply_heading(const Heading& heading, Record& record);

}  // namespace xiangqi::loose_text
