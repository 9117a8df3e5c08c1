// A game as plain HTML, for paper and for a browser that runs no scripts.
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// A record's text as the content of an element, with its line breaks.
[[nodiscard]] std::string html_text(std::string_view text);
/// The event, the date and so on, as far as the title does not give them; not yet escaped.
[[nodiscard]] std::string details_of(const Game& game, std::string_view title, Language language);

struct PlainStyle {
  int after_ply = 0;  ///< The main line up to here is left out.
  Notation notation = Notation::kChinese;
  Language language = Language::kEnglish;
  bool for_print = false;  ///< No line breaks within a move, which costs a tag for each.
};
/// Paragraphs with the moves, their variations and comments, the result, and the faults.
[[nodiscard]] std::string plain_moves(const Game& game, const PlainStyle& style);

}  // namespace xiangqi
