// Showing games to people and to scripts. Nothing here prints: each function returns or appends
// text. The public entry points are in xiangqi/drawing.hpp, or in api/ for pages and statistics.
//   board        (this file) draws a position as text or, in svg_board.cpp, as SVG;
//   diagnostics  formats faults, repairs and the verdict on a game, as text or JSON;
//   move_list    lists a game move by move for `replay`;
//   statistics   formats the results of `stats` as tables, JSON or games;
//   page/        writes HTML: the page with the interactive viewer, and printable handouts.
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

}  // namespace xiangqi
