// The data that a page hands to its script.
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/message.hpp"

namespace xiangqi {

/// Embeds JSON in a script element. Every "<" is escaped, so that nothing in the data can end the
/// element or begin an HTML comment.
void append_json_script(std::string& html, std::string_view kind, std::string_view json);

/// Appends a JSON object that maps the viewer's English texts to their translations. It is empty
/// for English.
void append_viewer_words(std::string& json, Language language);

/// The legal moves as one word for each piece of the side to move: its point, and then the points
/// that it may go to, as in "b0a2c2 e0e1".
[[nodiscard]] std::string legal_moves_text(const Position& position);

}  // namespace xiangqi
