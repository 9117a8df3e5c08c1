// Turning the text above the moves into tags and a comment.
#pragma once

#include <string_view>

#include "formats/assemble/layout.hpp"

namespace xiangqi::loose_text {

/// Whether the line has a field such as "红方: ...".
[[nodiscard]] bool has_known_label(std::string_view line);
/// Whether the text before a FEN is nothing, or only a label for it.
[[nodiscard]] bool is_fen_label(std::string_view text);

/// Sets the start position, or abandons the record if the diagram cannot be read.
void set_diagram(Record& record, const Diagram& diagram);
/// Sets the position and the side to move that the heading states.
void apply_position(const Heading& heading, Record& record);
/// Tags that the record has already win; nothing is dropped.
void apply_heading(const Heading& heading, Record& record);

}  // namespace xiangqi::loose_text
