// One HTML file for any number of games: the viewer's page, or a handout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "render/board_style.hpp"
#include "render/page/viewer_json.hpp"
#include "xiangqi/page.hpp"

namespace xiangqi {

struct PageStyle {
  bool handout = false;
  std::string title;
  /// Without a title, a page of one game has that game's, and a page of several this one.
  std::string collection;
  std::optional<int> ply;  ///< Where the viewer opens each game, or what a handout shows of it.
  std::optional<Notation> notation;
  BoardStyle board;  ///< Its language is that of the page.
};

/// What a game adds to a page, as far as that can be known without the other games.
struct detail::PagePart {
  std::string title;  ///< Plain text; the other strings are markup.
  std::string details;
  std::string diagram;
  bool diagram_is_needed = false;  ///< The moves cannot be followed without it.
  std::string moves;
  ViewerGame viewer;

  [[nodiscard]] std::size_t bytes() const;
};
using detail::PagePart;

/// Nothing for a game that the page leaves out: a handout has no use for one without a position.
[[nodiscard]] std::optional<PagePart> page_part(const Game& game, const PageStyle& style);

/// The file is what each `add` returns, and then what `finish` does.
class PageAssembler {
 public:
  explicit PageAssembler(PageStyle style);

  [[nodiscard]] std::string add(PagePart part);
  [[nodiscard]] std::string finish();

 private:
  [[nodiscard]] bool is_titled() const { return games_ != 1 || !style_.title.empty(); }
  void append_head(std::string& html, const std::string& usual_title);
  void append_game(std::string& html, const PagePart& part, std::uint64_t number);
  void append_exercise(std::string& html, const PagePart& part, std::uint64_t number);
  void append_viewer_settings(std::string& html) const;

  PageStyle style_;
  std::string title_;
  std::uint64_t games_ = 0;
  std::optional<PagePart> first_;  // It waits until the page's title is known.
  SpellingTable spellings_;
  TextNumbering openings_;
  std::string solutions_;
};

}  // namespace xiangqi
