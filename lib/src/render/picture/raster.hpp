// Painting a drawing as pixels.
#pragma once

#include <cstdint>
#include <vector>

#include "render/picture/drawing.hpp"

namespace xiangqi {

/// A picture whose pixels are indexes into a palette, which both PNG and GIF can store as it is.
struct Raster {
  int width = 0;
  int height = 0;
  /// The colours as 0xRRGGBB. They depend only on the theme. There are fewer than 256, which leaves
  /// GIF an index for transparent pixels.
  std::vector<std::uint32_t> palette;
  std::vector<std::uint8_t> pixels;  ///< Row by row, from the top.
};

[[nodiscard]] Raster rasterise(const Drawing& drawing, Theme theme, int width);

}  // namespace xiangqi
