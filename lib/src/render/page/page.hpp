// Writing any number of games as one HTML file. The file is either a page with the interactive
// viewer, or a handout: printable sheets of exercises followed by their solutions.
//
// `page_part` renders each game on its own, and `PageAssembler` joins the parts. shown_game decides
// what is said about a game, plain_game writes that as HTML that needs no script, and viewer_json
// writes it as data for the viewer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "render/board.hpp"
#include "render/page/viewer_json.hpp"
#include "xiangqi/page.hpp"

namespace xiangqi {

struct PageStyle {
  bool handout = false;
  std::string title;
  /// The default title of a handout or of a page with several games. A page with one game defaults
  /// to that game's title.
  std::string collection;
  /// The ply at which the viewer opens each game, or which a handout's diagram shows.
  std::optional<int> ply;
  std::optional<Notation> notation;
  BoardStyle board;  ///< `board.language` is the language of the page.
};

/// One game's contribution to a page, rendered without knowledge of the other games.
struct detail::PagePart {
  std::string title;  ///< The title is plain text, while the other strings are HTML.
  /// The line under the title: the result of `details_of`.
  std::string details;
  std::string diagram;
  /// True if a reader cannot follow the moves without the diagram.
  bool diagram_is_needed = false;
  std::string moves;
  ViewerGame viewer;

  [[nodiscard]] std::size_t bytes() const;
};
using detail::PagePart;

/// Renders one game. Returns nothing if the page is a handout and the game has no valid position.
[[nodiscard]] std::optional<PagePart> page_part(const Game& game, const PageStyle& style);

/// Joins the parts into an HTML file, piece by piece. The file consists of the strings that `add`
/// returns, followed by the string that `finish` returns.
class PageAssembler {
 public:
  explicit PageAssembler(PageStyle style);

  [[nodiscard]] std::string add(PagePart part);
  [[nodiscard]] std::string finish();

 private:
  /// Whether the page shows a heading of its own. A page with one game does so only if the user
  /// gave a title.
  [[nodiscard]] bool is_titled() const { return games_ != 1 || !style_.title.empty(); }
  void append_head(std::string& html, const std::string& usual_title);
  void append_game(std::string& html, const PagePart& part, std::uint64_t number);
  /// Appends a game's title and diagram to the handout's current sheet, and saves its moves in
  /// `solutions_`.
  void append_exercise(std::string& html, const PagePart& part, std::uint64_t number);
  /// Appends the JSON that all the page's games share: the style, translations, openings and
  /// spellings of moves.
  void append_viewer_settings(std::string& html) const;

  PageStyle style_;
  std::string title_;
  std::uint64_t games_ = 0;
  // The first game is held back until the page's title is known.
  std::optional<PagePart> first_;
  SpellingTable spellings_;
  /// Numbers the distinct values of `ViewerGame::opening`, so that the page holds each value once.
  TextNumbering openings_;
  std::string solutions_;
};

}  // namespace xiangqi
