// The outlines of the characters that a board shows. lib/glyphs/extract_glyphs.cpp lists the
// characters, and takes their outlines from a font while the library is built.
#pragma once

#include <cstdint>
#include <span>

namespace xiangqi {

/// The size of the em square, in the units of `GlyphSegment`.
inline constexpr double kGlyphUnits = 500;

/// One step of an outline. The origin is the character's centre, and y runs downwards.
struct GlyphSegment {
  /// As in SVG: 'M' begins a closed contour, 'L' is a line, and 'Q' is a quadratic curve.
  char command;
  std::int16_t x;
  std::int16_t y;
  std::int16_t control_x;
  std::int16_t control_y;
};

/// The outline of a character; empty if it is not among those that were extracted.
[[nodiscard]] std::span<const GlyphSegment> glyph_outline(char32_t code);

}  // namespace xiangqi
