// Helpers for the tests of pictures and pages. Pictures are decoded with stb_image, which shares no
// code with the libraries that write them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/xiangqi.hpp"

namespace xiangqi::testing {

/// A picture, or one frame of an animation as it appears on the screen.
struct DecodedImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;  ///< As 0xRRGGBB, row by row.
  int delay = 0;                      ///< In milliseconds.

  [[nodiscard]] std::uint32_t at(int x, int y) const;
};

// These two functions throw for a file that they cannot decode.
DecodedImage decode_png(std::string_view bytes);
std::vector<DecodedImage> decode_gif(std::string_view bytes);

/// The pieces that a picture 564 pixels wide shows, as the first field of a FEN. Each point is
/// compared with the pieces of `opening`, a picture of the opening position in the same style.
std::string pieces_seen(const DecodedImage& picture, const DecodedImage& opening,
                        bool flip = false);

/// The share of the pixels that differ clearly between two pictures of the same size.
double share_of_different_pixels(const DecodedImage& first, const DecodedImage& second);

/// The web page that shows all the games in `records`.
std::string page_of(std::string_view records, const PageOptions& options = {});
std::size_t occurrences(std::string_view text, std::string_view part);

}  // namespace xiangqi::testing
