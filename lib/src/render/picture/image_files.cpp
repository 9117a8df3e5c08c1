// Writing pictures as PNG with libpng, and games as animated GIF with giflib.
#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <gif_lib.h>
#include <png.h>

#include "game/replay_stamp.hpp"
#include "messages/catalogue/pictures.hpp"
#include "messages/failure.hpp"
#include "render/board.hpp"
#include "render/picture/raster.hpp"

namespace xiangqi {
namespace {

Raster raster_of(const Scene& scene, const DrawOptions& options) {
  const Drawing drawing = drawing_of(scene, options);
  return rasterise(drawing, options.theme, options.width.value_or(kUsualPictureWidth));
}

std::array<std::uint8_t, 3> red_green_blue(std::uint32_t colour) {
  return {static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
          static_cast<std::uint8_t>(colour)};
}

std::string png_file(const Raster& raster) {
  std::vector<std::array<std::uint8_t, 3>> colours;
  for (const std::uint32_t colour : raster.palette) colours.push_back(red_green_blue(colour));
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(raster.width);
  image.height = static_cast<png_uint_32>(raster.height);
  image.format = PNG_FORMAT_RGB_COLORMAP;
  image.colormap_entries = static_cast<png_uint_32>(colours.size());
  image.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::vector<char> file(size);
  if (png_image_write_to_memory(&image, file.data(), &size, 0, raster.pixels.data(), 0,
                                colours.data()) == 0)
    throw std::runtime_error(std::string("libpng: ") + static_cast<const char*>(image.message));
  return {file.data(), size};
}

/// Writes an animation that repeats for ever. Each frame holds only the pixels that have changed.
class GifWriter {
 public:
  /// `first` is the first frame, which must then be passed to `add_frame` too.
  explicit GifWriter(const Raster& first) : file_(EGifOpen(this, &GifWriter::append, nullptr)) {
    if (!file_) throw std::bad_alloc();
    std::array<GifColorType, kTransparent + 1> colours{};
    for (std::size_t i = 0; i < first.palette.size(); ++i) {
      const auto [red, green, blue] = red_green_blue(first.palette[i]);
      colours.at(i) = {red, green, blue};
    }
    const ColorMapObject palette{static_cast<int>(colours.size()), 8, false, colours.data()};
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), first.width, first.height, 8, 0, &palette));
    constexpr std::array<std::uint8_t, 3> kRepeatForEver{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file_.get(), 3, kRepeatForEver.data()));
    check(EGifPutExtensionTrailer(file_.get()));
    shown_.assign(first.pixels.size(), kTransparent);
  }
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter() = default;

  void add_frame(Raster frame, int milliseconds) {
    // The frame is the smallest rectangle around the changes. It must have at least one pixel.
    int left = frame.width - 1;
    int top = frame.height - 1;
    int right = 0;
    int bottom = 0;
    std::size_t at = 0;
    for (int y = 0; y < frame.height; ++y) {
      for (int x = 0; x < frame.width; ++x, ++at) {
        if (std::exchange(shown_[at], frame.pixels[at]) == frame.pixels[at]) {
          frame.pixels[at] = kTransparent;
          continue;
        }
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x);
        bottom = y;
      }
    }
    const int width = std::max(right - left, 0) + 1;
    const int height = std::max(bottom - top, 0) + 1;

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, (milliseconds + 5) / 10,
                                       kTransparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
    check(EGifPutImageDesc(file_.get(), left, top, width, height, false, nullptr));
    for (std::ptrdiff_t y = top; y < top + height; ++y)
      check(EGifPutLine(file_.get(), frame.pixels.data() + y * frame.width + left, width));
  }

  [[nodiscard]] std::string finish() {
    file_.reset();
    check(GIF_OK);
    return std::move(bytes_);
  }

 private:
  static constexpr std::uint8_t kTransparent = 255;

  struct Closer {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
  };

  /// giflib's callback for output. No exception may pass through giflib's C code.
  static int append(GifFileType* file, const GifByteType* bytes, int size) noexcept {
    auto& writer = *static_cast<GifWriter*>(file->UserData);
    try {
      writer.bytes_.append(bytes, bytes + size);
      return size;
    } catch (const std::exception&) {
      writer.has_failed_ = true;
      return 0;
    }
  }

  /// Writing to memory can fail only for want of memory.
  void check(int status) const {
    if (status != GIF_OK || has_failed_) throw std::bad_alloc();
  }

  std::string bytes_;
  bool has_failed_ = false;
  std::vector<std::uint8_t> shown_;  // The pixels that the frames so far add up to.
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace

std::string draw_scene_png(const Scene& scene, const DrawOptions& options) {
  return png_file(raster_of(scene, options));
}

std::string draw_png(const Setup& setup, const DrawOptions& options) {
  return draw_scene_png(scene_of_setup(setup, options.last_move), options);
}

std::string draw_gif(const Game& game, const AnimationOptions& options) {
  if (options.delay < kMinFrameDelay || options.delay > kMaxFrameDelay)
    throw WrongArgument(msg::kBadFrameDelay(kMinFrameDelay, kMaxFrameDelay));
  if (options.last_ply.value_or(0) < 0) throw std::invalid_argument("the ply is negative");
  const ReplayedGame replayed(game);
  std::vector<Move> moves = main_line(*replayed);
  if (options.last_ply && options.last_ply < std::ssize(moves))
    moves.resize(static_cast<std::size_t>(*options.last_ply));

  Scene scene = scene_at(*replayed, 0, {.rules = RuleSet::kNone});
  Raster frame = raster_of(scene, options.board);
  GifWriter gif(frame);
  for (const Move move : moves) {
    gif.add_frame(std::move(frame), options.delay);
    scene.position->play(move);
    scene.setup = scene.position->setup();
    scene.last_move = move;
    frame = raster_of(scene, options.board);
  }
  constexpr int kShortestRest = 3000;
  gif.add_frame(std::move(frame), std::max(3 * options.delay, kShortestRest));
  return gif.finish();
}

}  // namespace xiangqi
