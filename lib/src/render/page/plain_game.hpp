// A game as plain HTML, for paper and for a browser that runs no scripts.
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Escapes a record's text for HTML, and turns its line breaks into <br>.
[[nodiscard]] std::string html_text(std::string_view text);
/// Lists the game's title, players, event and date, leaving out what `title` already contains, and
/// then the opening. The result is plain text that still needs escaping.
[[nodiscard]] std::string details_of(const Game& game, std::string_view title, Language language);
/// The opening's code and name, from the tags or else from the moves, as plain text.
[[nodiscard]] std::string opening_line(const Game& game, Language language);
/// An HTML paragraph that says what is wrong, and where.
[[nodiscard]] std::string fault_paragraph(const Game& game, const Diagnostic& fault,
                                          Notation notation, Language language);

struct PlainStyle {
  int after_ply = 0;  ///< The moves up to and including this ply are left out.
  Notation notation = Notation::kChinese;
  Language language = Language::kEnglish;
  /// For a handout: leaves out the faults, and prevents line breaks within a move at the cost of a
  /// <span> for each move.
  bool for_print = false;
};
/// HTML paragraphs with the game's moves, variations, comments, result and faults.
[[nodiscard]] std::string plain_moves(const Game& game, const PlainStyle& style);

}  // namespace xiangqi
