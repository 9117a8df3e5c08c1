// A game as plain HTML, for paper and for a browser that runs no scripts.
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// A record's text as the content of an element, with its line breaks.
[[nodiscard]] std::string html_text(std::string_view text);
/// The event, the date and so on, as far as `title_of` does not give them; not yet escaped.
[[nodiscard]] std::string details_of(const Game& game);

/// Paragraphs with the moves after a ply of the main line, their variations and comments, the
/// result, and the faults.
[[nodiscard]] std::string plain_moves(const Game& game, int after_ply, Notation notation,
                                      Language language);

}  // namespace xiangqi
