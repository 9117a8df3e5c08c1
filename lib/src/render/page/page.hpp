// Writing any number of games as one HTML file. A `PageLayout` renders each game on its own, and
// then joins the parts. There are four layouts:
//   viewer_page  a page with the interactive viewer, whose data viewer_json and viewer_board write;
//   handout      sheets of exercises followed by their solutions, without what own_notes removes;
//   book         annotated games in two columns, with their comments as printed_comment sets them;
//   quiz         problems to solve on the board, with the moves that solver/solution_tree accepts.
// shown_game decides what they all say about a game, and plain_game writes a game as running text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "render/page/viewer_json.hpp"
#include "xiangqi/page.hpp"

namespace xiangqi {

/// Options that have been checked. `diagram_plies` includes `ply`.
struct PageStyle : PageOptions {
  DrawOptions board;  ///< How the diagrams look.
};

/// One game's contribution to a page, rendered without knowledge of the other games.
struct detail::PagePart {
  std::string title;    ///< The title is plain text, while the other strings are HTML.
  std::string details;  ///< What stands under the title.
  std::string diagram;
  /// True if a reader cannot follow the moves without the diagram.
  bool diagram_is_needed = false;
  std::string moves;
  ViewerGame viewer;
  std::string quiz;  ///< In a quiz: the problem's JSON.
  bool lacks_solution = false;
  bool lacks_other_mates = false;
  bool leaves_record = false;
  /// In a book: the players, for the table of contents.
  std::string players;
  /// In a book: the offsets in `moves` at which the diagrams' numbers belong. They depend on the
  /// game's own number.
  std::vector<std::size_t> diagram_numbers;

  [[nodiscard]] std::size_t bytes() const;
};
using detail::PagePart;

/// Makes an HTML file piece by piece. The file consists of the strings that `add` returns, followed
/// by the string that `finish` returns.
class PageLayout {
 public:
  /// The style must outlive the layout.
  explicit PageLayout(const PageStyle& style) : style_(style) {}
  PageLayout(const PageLayout&) = delete;
  PageLayout& operator=(const PageLayout&) = delete;
  virtual ~PageLayout() = default;

  /// Renders one game, or returns nothing if the page leaves it out. Any thread may call this.
  [[nodiscard]] virtual std::optional<PagePart> part_of(const Game& game) const = 0;
  [[nodiscard]] std::string add(PagePart part);
  [[nodiscard]] std::string finish();

 protected:
  [[nodiscard]] const PageStyle& style() const { return style_; }
  /// The page's title, which is known by the time that the functions below are called.
  [[nodiscard]] const std::string& title() const { return title_; }
  /// Whether the page has a title of its own. A page with one game has the game's title, unless
  /// the user gave another.
  [[nodiscard]] bool is_titled() const { return games_ != 1 || !style_.title.empty(); }
  [[nodiscard]] std::uint64_t games() const { return games_; }

 private:
  /// The elements of the page's head that belong to this layout: its styles and scripts.
  [[nodiscard]] virtual std::string head_elements() const = 0;
  virtual void append_start(std::string& /*html*/) const {}
  /// Appends a game, whose `number` counts from 1.
  virtual void append_game(std::string& html, const PagePart& part, std::uint64_t number) = 0;
  /// Appends the rest of the page's body, which includes the end tag of `main`.
  virtual void append_end(std::string& html) const = 0;

  /// Chooses the page's title, and appends the head of the page and the first game.
  void append_head(std::string& html);

  const PageStyle& style_;
  std::string title_;
  std::uint64_t games_ = 0;
  // The first game is held back until the page's title is known.
  std::optional<PagePart> first_;
};

[[nodiscard]] std::unique_ptr<PageLayout> make_viewer_layout(const PageStyle& style);
[[nodiscard]] std::unique_ptr<PageLayout> make_handout_layout(const PageStyle& style);
[[nodiscard]] std::unique_ptr<PageLayout> make_book_layout(const PageStyle& style);
[[nodiscard]] std::unique_ptr<PageLayout> make_quiz_layout(const PageStyle& style);

}  // namespace xiangqi
