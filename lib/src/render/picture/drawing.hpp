// Pictures of a board. There is one drawing, which is a list of shapes, and everything else in this
// folder turns that list into a file:
//   drawing      (this file) decides what a picture shows, where, and in which colours;
//   arrows       reads the arrows and marked points that a user asks for;
//   glyphs       has the outlines of the characters;
//   svg          writes a drawing as SVG, for a file or for a page;
//   raster       paints a drawing as pixels;
//   image_files  writes those pixels as PNG or GIF.
// The viewer draws the same parts, which page/viewer_board.cpp hands to it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "xiangqi/drawing.hpp"

namespace xiangqi {

// The layout, in the drawing's own units. An SVG diagram has one pixel to the unit.
inline constexpr int kPointSpacing = 60;
inline constexpr int kSideMargin = 42;
inline constexpr int kTopMargin = 56;
inline constexpr int kDrawingWidth = 2 * kSideMargin + (kFiles - 1) * kPointSpacing;
inline constexpr int kDrawingHeight = 2 * kTopMargin + (kRanks - 1) * kPointSpacing;

/// The height of a picture that is `width` pixels wide.
[[nodiscard]] constexpr int picture_height(int width) {
  return (width * kDrawingHeight + kDrawingWidth / 2) / kDrawingWidth;
}

/// What a colour is used for. A `Theme` gives each use its colour.
enum class Paint : std::uint8_t {
  kBoard,
  kGrid,
  kRiver,
  kLight,  ///< The disc of a red piece.
  kRed,
  kDark,
  kBlackDisc,
  kBlackCharacter,
  kLastMove,
  kMark,
};
/// A theme's colours as 0xRRGGBB, indexed by `Paint`.
using ThemeColours = std::array<std::uint32_t, static_cast<std::size_t>(Paint::kMark) + 1>;
[[nodiscard]] const ThemeColours& colours_of(Theme theme);

/// A place in a drawing, measured to the right and downwards.
struct Coordinates {
  double x = 0;
  double y = 0;
};

struct Circle {
  double radius = 0;
  double line_width = 0;  ///< 0 fills the circle.
};
/// An upright rectangle. Its edges are put on whole pixels, so that the board's lines are sharp.
struct Rectangle {
  Coordinates corner;  ///< The top left corner.
  double width = 0;
  double height = 0;
};
using Rectangles = std::vector<Rectangle>;
using Polygons = std::vector<std::vector<Coordinates>>;
struct Lettering {
  char32_t character = 0;
  double size = 0;
  Coordinates centre{};
};

struct Shape {
  std::variant<Circle, Rectangles, Polygons, Lettering> figure;
  Paint paint = Paint::kDark;
};

/// Shapes that belong together, such as those of a piece. Later shapes cover earlier shapes.
struct DrawingPart {
  /// "board", "labels", a piece's FEN letter, "from", "to", "check", "mark" or "arrow". The labels
  /// of a flipped board are "flipped-labels".
  std::string name;
  std::vector<Shape> shapes;
  Coordinates origin{};  ///< Where in the drawing the part's own (0, 0) lies.
};
using Drawing = std::vector<DrawingPart>;

/// Throws `std::invalid_argument` for an option that is out of range.
void check_draw_options(const DrawOptions& options);

/// The picture of a scene. Throws `std::invalid_argument` for a wrong option, a kind of piece that
/// does not exist, or a last move that is off the board.
[[nodiscard]] Drawing drawing_of(const Scene& scene, const DrawOptions& options);

/// Each part that a picture in this style and notation can have, at the origin. Arrows are not
/// among them, as each has its own shape.
[[nodiscard]] std::vector<DrawingPart> reusable_parts(const DrawOptions& options);

}  // namespace xiangqi
