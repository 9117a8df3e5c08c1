// Turning the heading of a game, which layout.hpp has found, into tags, a start position and a
// comment.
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
/// Sets the start position and the side to move, if the heading states them.
void apply_position(const GameHeading& heading, Record& record);
/// Adds the heading's fields as tags and its other text as a title or comment. A field whose tag
/// the record already has becomes a comment too.
void apply_heading(const GameHeading& heading, Record& record);

}  // namespace xiangqi::loose_text
