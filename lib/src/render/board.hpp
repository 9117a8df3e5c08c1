// Showing games to people and to scripts. Nothing here prints: each function returns or appends
// text. The public entry points are in xiangqi/drawing.hpp, or in api/ for pages and statistics.
//   board        (this file) draws a position as text, and finds the moment of a game to draw;
//   picture/     draws a position as SVG or PNG, and a game as GIF;
//   diagnostics  formats faults, repairs and the verdict on a game, as text or JSON;
//   move_list    lists a game move by move for `replay`;
//   statistics   formats the results of `stats` as tables, JSON or games;
//   page/        writes HTML: the page with the interactive viewer, and handouts and books to
//   print.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "xiangqi/drawing.hpp"

namespace xiangqi {

/// Colours text with terminal escape codes. A disabled palette returns text unchanged.
class Palette {
 public:
  enum class Tone : std::uint8_t { kStrong, kError, kWarning, kGood, kRedPiece };

  Palette() = default;
  explicit Palette(bool enabled) : enabled_(enabled) {}

  [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;

  [[nodiscard]] bool enabled() const { return enabled_; }

 private:
  bool enabled_ = false;
};

/// How a board is drawn.
struct BoardStyle {
  bool chinese = false;  ///< Pieces are Chinese characters instead of Western letters.
  bool flip = false;     ///< Black is at the bottom.
  Palette palette;
  bool ranks_from_one = false;  ///< A text board labels its ranks 1 to 10 instead of 0 to 9.
  bool simplified = false;      ///< Chinese characters are simplified instead of traditional.
  Language language = Language::kEnglish;
};

/// Converts public options to a style. `usual` is the style of pieces if the options choose none.
[[nodiscard]] BoardStyle board_style_for(const DrawOptions& options, PieceStyle usual);

/// The Chinese character for a piece. Unless the sides are `coloured`, each side needs its own
/// character for every piece. Simplified script has only one character each for horse and chariot,
/// so Red's then keep their traditional forms.
[[nodiscard]] std::string_view piece_character(Piece piece, const BoardStyle& style, bool coloured);

/// Draws a board as lines of text for a terminal.
[[nodiscard]] std::string text_board(const Setup& setup, const BoardStyle& style);

/// The scene of a position on its own, with the ruling that needs no history.
[[nodiscard]] Scene scene_of_setup(const Setup& setup, std::optional<Move> last_move);

/// A scene's caption. The public `caption_of` takes any set-up start position for a problem.
[[nodiscard]] Message caption_of(const Scene& scene, bool is_problem);

/// The sentence in a list of moves for a ruling after which play went on.
[[nodiscard]] Message ruling_line(const Ruling& ruling);
/// The sentence in a list of moves for the ruling that ends a game.
[[nodiscard]] Message ending_line(const Ruling& ruling);

}  // namespace xiangqi
