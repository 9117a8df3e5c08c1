#include "render/picture/raster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

// stb_truetype fills the outlines. Its asserts can fail through rounding alone, so they are off.
#define STBTT_assert(condition) static_cast<void>(0)  // NOLINT(readability-identifier-naming)
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "render/picture/glyphs.hpp"

namespace xiangqi {
namespace {

/// A smooth edge covers a pixel by one of this many equal steps.
constexpr std::size_t kCoverageSteps = 16;
constexpr std::size_t kMaxPaletteSize = 255;

int channel_of(std::uint32_t colour, unsigned shift) {
  return static_cast<int>(colour >> shift & 0xFFU);
}

/// The colour that lies `step` of `steps` on the way from one colour to another.
std::uint32_t mixed_colour(std::uint32_t from, std::uint32_t to, std::size_t step,
                           std::size_t steps) {
  std::uint32_t colour = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const std::size_t sum = (from >> shift & 0xFFU) * (steps - step) + (to >> shift & 0xFFU) * step;
    colour |= static_cast<std::uint32_t>((sum + steps / 2) / steps) << shift;
  }
  return colour;
}

/// A theme's palette: its own colours, and between each two of them the shades that smooth edges
/// need. A table says what each entry becomes when it is painted over, so painting needs no search.
class BlendingPalette {
 public:
  /// For one paint: the new index of a pixel, by the step of its coverage and its old index.
  using Blends = std::array<std::array<std::uint8_t, kMaxPaletteSize>, kCoverageSteps + 1>;

  explicit BlendingPalette(Theme theme) {
    for (const std::uint32_t colour : colours_of(theme)) {
      const auto found = std::find(colours_.begin(), colours_.end(), colour);
      index_of_paint_.push_back(static_cast<std::uint8_t>(found - colours_.begin()));
      if (found == colours_.end()) colours_.push_back(colour);
    }
    const std::size_t pure = colours_.size();
    const std::size_t steps =
        std::min(kCoverageSteps, (kMaxPaletteSize - pure) / (pure * (pure - 1) / 2) + 1);
    for (std::size_t first = 0; first < pure; ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        for (std::size_t step = 1; step < steps; ++step)
          colours_.push_back(mixed_colour(colours_[first], colours_[second], step, steps));
      }
    }
    for (std::size_t paint = 0; paint < pure; ++paint) blends_.push_back(blends_with(paint));
  }

  static const BlendingPalette& of(Theme theme) {
    // Each is made when it is first needed, as that takes longer than a picture does.
    if (theme == Theme::kWood) return made_once<Theme::kWood>();
    return theme == Theme::kMono ? made_once<Theme::kMono>() : made_once<Theme::kWhite>();
  }

  [[nodiscard]] const std::vector<std::uint32_t>& colours() const { return colours_; }
  [[nodiscard]] std::uint8_t index_of(Paint paint) const {
    return index_of_paint_.at(static_cast<std::size_t>(paint));
  }
  [[nodiscard]] const Blends& blends_of(Paint paint) const { return blends_[index_of(paint)]; }

 private:
  template <Theme kTheme>
  static const BlendingPalette& made_once() {
    static const BlendingPalette palette(kTheme);
    return palette;
  }

  [[nodiscard]] Blends blends_with(std::size_t paint) const {
    Blends blends{};
    for (std::size_t step = 0; step <= kCoverageSteps; ++step) {
      for (std::size_t old = 0; old < colours_.size(); ++old)
        blends[step][old] =
            nearest(mixed_colour(colours_[old], colours_[paint], step, kCoverageSteps));
    }
    return blends;
  }

  [[nodiscard]] std::uint8_t nearest(std::uint32_t wanted) const {
    std::size_t best = 0;
    int least = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i < colours_.size(); ++i) {
      const int red = channel_of(wanted, 16) - channel_of(colours_[i], 16);
      const int green = channel_of(wanted, 8) - channel_of(colours_[i], 8);
      const int blue = channel_of(wanted, 0) - channel_of(colours_[i], 0);
      if (const int distance = red * red + green * green + blue * blue; distance < least) {
        least = distance;
        best = i;
      }
    }
    return static_cast<std::uint8_t>(best);
  }

  std::vector<std::uint32_t> colours_;
  std::vector<std::uint8_t> index_of_paint_;
  std::vector<Blends> blends_;  // By the paint's index.
};

/// A figure's outline as stb_truetype takes it, which is in 16-bit whole numbers.
struct StbOutline {
  /// The size of a step, in the drawing's units. By default the whole drawing fits into 16 bits.
  double step = 1.0 / 40;
  Coordinates centre{};
  std::vector<stbtt_vertex> vertices{};

  /// Adds a vertex. `first` and `second` are the control points of a curve.
  void add(int type, Coordinates to, Coordinates first = {}, Coordinates second = {}) {
    const auto steps = [&](double length) {
      return static_cast<short>(std::lround(length / step));
    };
    vertices.push_back({steps(to.x), steps(to.y), steps(first.x), steps(first.y), steps(second.x),
                        steps(second.y), static_cast<unsigned char>(type), 0});
  }

  /// Adds a circle as four cubic curves. A `turn` of -1 cuts a hole in a circle whose turn is 1.
  void add_circle(double radius, double turn) {
    constexpr double kHandle = 0.5522847498;
    Coordinates at{radius, 0};
    add(STBTT_vmove, at);
    for (int quarter = 0; quarter < 4; ++quarter) {
      const Coordinates to{-at.y * turn, at.x * turn};
      add(STBTT_vcubic, to, {at.x + to.x * kHandle, at.y + to.y * kHandle},
          {to.x + at.x * kHandle, to.y + at.y * kHandle});
      at = to;
    }
  }
};

/// Paints shapes onto a raster. It is a visitor of `Shape::figure`.
class ShapePainter {
 public:
  ShapePainter(Raster& raster, const BlendingPalette& palette)
      : raster_(raster),
        palette_(palette),
        scale_(static_cast<double>(raster.width) / kDrawingWidth) {}

  void paint(const Shape& shape, Coordinates origin) {
    paint_ = shape.paint;
    origin_ = origin;
    std::visit(*this, shape.figure);
  }

  void operator()(const Circle& circle) {
    StbOutline outline;
    outline.add_circle(circle.radius + circle.line_width / 2, 1);
    if (circle.line_width > 0) outline.add_circle(circle.radius - circle.line_width / 2, -1);
    fill(outline);
  }

  void operator()(const Polygons& polygons) {
    StbOutline outline;
    for (const std::vector<Coordinates>& polygon : polygons) {
      for (const Coordinates& at : polygon)
        outline.add(&at == polygon.data() ? STBTT_vmove : STBTT_vline, at);
    }
    fill(outline);
  }

  void operator()(const Lettering& lettering) {
    StbOutline outline{lettering.size / kGlyphUnits, lettering.centre};
    for (const GlyphSegment& segment : glyph_outline(lettering.character)) {
      unsigned char type = segment.command == 'L' ? STBTT_vline : STBTT_vcurve;
      if (segment.command == 'M') type = STBTT_vmove;
      outline.vertices.push_back(
          {segment.x, segment.y, segment.control_x, segment.control_y, 0, 0, type, 0});
    }
    fill(outline);
  }

  void operator()(const Rectangles& rectangles) {
    for (const auto& [corner, width, height] : rectangles) {
      const auto [left, right] = whole_pixels(origin_.x + corner.x, width, raster_.width);
      const auto [top, bottom] = whole_pixels(origin_.y + corner.y, height, raster_.height);
      for (int y = top; y < bottom; ++y)
        std::fill_n(pixel_at(left, y), right - left, palette_.index_of(paint_));
    }
  }

 private:
  [[nodiscard]] std::uint8_t* pixel_at(int x, int y) const {
    return raster_.pixels.data() + static_cast<std::ptrdiff_t>(y) * raster_.width + x;
  }

  /// The first pixel of a stretch, and the pixel after its last. A thin stretch keeps its rounded
  /// thickness wherever it lies, so that all the lines of the grid are equally thick.
  [[nodiscard]] std::pair<int, int> whole_pixels(double start, double length, int limit) const {
    constexpr double kThin = 4;
    const auto pixels = [&](double units) { return static_cast<int>(std::lround(units * scale_)); };
    int first = pixels(start);
    int end = pixels(start + length);
    if (length < kThin) {
      const int thickness = std::max(1, pixels(length));
      first = static_cast<int>(std::lround((start + length / 2) * scale_ - thickness / 2.0));
      end = first + thickness;
    }
    return {std::clamp(first, 0, limit), std::clamp(end, 0, limit)};
  }

  void fill(StbOutline& outline) {
    if (outline.vertices.empty()) return;
    const double size = outline.step * scale_;
    const Coordinates shift{(origin_.x + outline.centre.x) * scale_,
                            (origin_.y + outline.centre.y) * scale_};
    // stb_truetype needs room for the whole outline. A curve lies within its control points.
    Coordinates least{1e9, 1e9};
    Coordinates most{-1e9, -1e9};
    const auto include = [&](short x, short y) {
      least = {std::min(least.x, x * size + shift.x), std::min(least.y, y * size + shift.y)};
      most = {std::max(most.x, x * size + shift.x), std::max(most.y, y * size + shift.y)};
    };
    for (const stbtt_vertex& vertex : outline.vertices) {
      include(vertex.x, vertex.y);
      if (vertex.type >= STBTT_vcurve) include(vertex.cx, vertex.cy);
    }
    const int left = static_cast<int>(std::floor(least.x)) - 1;
    const int top = static_cast<int>(std::floor(least.y)) - 1;
    const int width = static_cast<int>(std::ceil(most.x)) + 1 - left;
    const int height = static_cast<int>(std::ceil(most.y)) + 1 - top;
    coverage_.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    stbtt__bitmap bitmap{width, height, width, coverage_.data()};
    constexpr float kFlatnessInPixels = 0.1F;
    stbtt_Rasterize(&bitmap, kFlatnessInPixels, outline.vertices.data(),
                    static_cast<int>(outline.vertices.size()), static_cast<float>(size),
                    static_cast<float>(size), static_cast<float>(shift.x - left),
                    static_cast<float>(shift.y - top), 0, 0, 0, nullptr);
    blend(bitmap, left, top);
  }

  /// Paints each pixel as far as the bitmap, whose corner lies at (left, top), covers it.
  void blend(const stbtt__bitmap& bitmap, int left, int top) {
    const BlendingPalette::Blends& blends = palette_.blends_of(paint_);
    const int first = std::max(left, 0);
    const int end = std::min(left + bitmap.w, raster_.width);
    for (int y = std::max(top, 0); y < std::min(top + bitmap.h, raster_.height); ++y) {
      const unsigned char* covered =
          bitmap.pixels + static_cast<std::ptrdiff_t>(y - top) * bitmap.w + (first - left);
      std::uint8_t* pixel = pixel_at(first, y);
      for (int x = first; x < end; ++x, ++pixel, ++covered)
        *pixel = blends[(*covered * kCoverageSteps + 128) / 256][*pixel];
    }
  }

  Raster& raster_;
  const BlendingPalette& palette_;
  double scale_;  // Pixels to the drawing's unit.
  Paint paint_ = Paint::kBoard;
  Coordinates origin_;
  std::vector<unsigned char> coverage_;
};

}  // namespace

Raster rasterise(const Drawing& drawing, Theme theme, int width) {
  const BlendingPalette& palette = BlendingPalette::of(theme);
  Raster raster{width, picture_height(width), palette.colours(), {}};
  raster.pixels.assign(static_cast<std::size_t>(width) * static_cast<std::size_t>(raster.height),
                       palette.index_of(Paint::kBoard));
  ShapePainter painter(raster, palette);
  for (const DrawingPart& part : drawing) {
    for (const Shape& shape : part.shapes) painter.paint(shape, part.origin);
  }
  return raster;
}

}  // namespace xiangqi
