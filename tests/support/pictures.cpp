#include "support/pictures.hpp"

#include <cstdlib>
#include <memory>
#include <stdexcept>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#include <stb_image.h>

namespace xiangqi::testing {
namespace {

template <class Value>
using StbMemory = std::unique_ptr<Value, decltype(&stbi_image_free)>;

/// Takes one frame from stb_image's pixels, which have four bytes each.
DecodedImage image_from(const stbi_uc* bytes, int width, int height) {
  DecodedImage image{width, height, {}, 0};
  image.pixels.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  for (std::uint32_t& pixel : image.pixels) {
    if (bytes[3] != 255) throw std::runtime_error("a pixel is transparent");
    pixel = static_cast<std::uint32_t>(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
    bytes += 4;
  }
  return image;
}

bool differ_clearly(std::uint32_t first, std::uint32_t second) {
  const auto green = [](std::uint32_t colour) { return static_cast<int>(colour >> 8U & 0xFFU); };
  return std::abs(green(first) - green(second)) > 100;
}

/// Whether two points look the same, as far as a piece's disc reaches.
bool look_alike(const DecodedImage& first, Point first_point, const DecodedImage& second,
                Point second_point) {
  const auto pixel = [](const DecodedImage& image, Point point, int x, int y) {
    return image.at(42 + 60 * point.file() + x, 56 + 60 * (9 - point.rank()) + y);
  };
  for (int y = -17; y < 17; ++y) {
    for (int x = -17; x < 17; ++x) {
      if (differ_clearly(pixel(first, first_point, x, y), pixel(second, second_point, x, y)))
        return false;
    }
  }
  return true;
}

}  // namespace

std::uint32_t DecodedImage::at(int x, int y) const {
  return pixels.at(static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
                   static_cast<std::size_t>(x));
}

DecodedImage decode_png(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG")) throw std::runtime_error("this is no PNG file");
  int width = 0;
  int height = 0;
  const StbMemory<stbi_uc> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &width, &height, nullptr, 4),
      stbi_image_free);
  if (!pixels) throw std::runtime_error(stbi_failure_reason());
  return image_from(pixels.get(), width, height);
}

std::vector<DecodedImage> decode_gif(std::string_view bytes) {
  int width = 0;
  int height = 0;
  int count = 0;
  int channels = 0;
  int* delays = nullptr;
  const StbMemory<stbi_uc> pixels(
      stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                static_cast<int>(bytes.size()), &delays, &width, &height, &count,
                                &channels, 4),
      stbi_image_free);
  if (!pixels) throw std::runtime_error(stbi_failure_reason());
  const StbMemory<int> owned_delays(delays, stbi_image_free);
  std::vector<DecodedImage> frames;
  for (std::ptrdiff_t i = 0; i < count; ++i)
    frames.emplace_back(image_from(pixels.get() + i * width * height * 4, width, height)).delay =
        delays[i];
  return frames;
}

std::string pieces_seen(const DecodedImage& picture, const DecodedImage& opening, bool flip) {
  const Setup known = Setup::opening();
  Setup seen;
  for (int at = 0; at < kFiles * kRanks; ++at) {
    const Point point(at % kFiles, at / kFiles);
    const Point shown = flip ? Point(8 - point.file(), 9 - point.rank()) : point;
    for (int other = 0; other < kFiles * kRanks && !seen[point]; ++other) {
      const Point model(other % kFiles, other / kFiles);
      if (known[model] && look_alike(picture, shown, opening, model)) seen[point] = known[model];
    }
  }
  const std::string fen = format_fen(seen);
  return fen.substr(0, fen.find(' '));
}

double share_of_different_pixels(const DecodedImage& first, const DecodedImage& second) {
  if (first.width != second.width || first.height != second.height) return 1;
  double different = 0;
  for (std::size_t i = 0; i < first.pixels.size(); ++i)
    different += differ_clearly(first.pixels[i], second.pixels[i]) ? 1 : 0;
  return different / static_cast<double>(first.pixels.size());
}

std::string page_of(std::string_view records, const PageOptions& options) {
  PageWriter writer(options);
  std::string page;
  for (const Game& game : read_games(records)) page += writer.add(game);
  return page + writer.finish();
}

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

}  // namespace xiangqi::testing
