// How boards and reports look.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "xiangqi/drawing.hpp"

namespace xiangqi {

/// Colours text for a terminal, or leaves it alone.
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

struct BoardStyle {
  bool chinese = false;  ///< Characters, rather than Western letters.
  bool flip = false;     ///< Black at the bottom.
  Palette palette;
  bool ranks_from_one = false;  ///< For the labels of a text board.
  bool simplified = false;      ///< Of the two kinds of characters.
  Language language = Language::kEnglish;
};

/// The style for a caller's options. `usual` is the kind of pieces if the options name none.
[[nodiscard]] BoardStyle board_style_for(const DrawOptions& options, PieceStyle usual);

/// Each side has its own character for every piece, so that no colour is needed.
/// Simplified script has only one horse and one chariot, so Red's keep their old forms unless the
/// sides differ in colour.
[[nodiscard]] std::string_view piece_character(Piece piece, const BoardStyle& style, bool coloured);

}  // namespace xiangqi
