#include "formats/joined.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "formats/common/binary.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// How many bytes are examined to detect a part's format: enough to get past a web page's <head>.
constexpr std::size_t kDetectionBytes = std::size_t{64} << 10U;
// No format's signature is longer than this.
constexpr std::size_t kLongestFormatSignature = 64;

/// The format of an appended file that begins with these bytes, or null if they show no game.
const Format* appended_format(std::string_view bytes) {
  if (const Format* const binary = binary_format_of(bytes)) return binary;
  bytes = bytes.substr(0, kDetectionBytes);
  return opens_with_game(bytes.substr(0, find_binary_file(bytes, 0))) ? &any_text() : nullptr;
}

/// Like `appended_format`, but first moves `offset` past any padding, such as NULs and line breaks.
const Format* format_after_padding(Input& input, std::size_t& offset) {
  for (;; ++offset) {
    const std::string_view rest = input.fill(offset + kLongestFormatSignature).substr(offset);
    if (rest.empty() || offset > kMaxGameBytes) return nullptr;
    // Test for a binary format before skipping a byte: an MXQ file may begin with one that looks
    // like padding.
    if (const Format* const binary = binary_format_of(rest)) return binary;
    if (!is_padding(rest.substr(0, 1)))
      return appended_format(input.fill(offset + kDetectionBytes).substr(offset));
  }
}

/// Gives a single chunk: the game, and the bytes after it up to the start of another file.
class OneGameSplitter : public Splitter {
 public:
  OneGameSplitter(GameSizeFunction measure, std::optional<Encoding> encoding)
      : measure_(measure), encoding_(encoding) {}

  bool next(Input& input, Chunk& chunk) override {
    if (std::exchange(done_, true) || input.fill(1).empty()) return false;
    chunk.offset = input.offset();
    chunk.hints.forced = encoding_;
    const std::size_t size = size_of_part(input);
    if (size > kMaxGameBytes) {
      refuse_large_game(chunk);
    } else {
      chunk.bytes = input.buffered().substr(0, size);
    }
    input.consume(size);
    return true;
  }

 private:
  /// The size in bytes of the game together with any bytes after it that begin no other file.
  std::size_t size_of_part(Input& input) const {
    std::optional<std::size_t> game;
    std::string_view bytes = input.fill(kDetectionBytes);
    while (!(game = measure_(bytes)) && !input.ended() && bytes.size() <= kMaxGameBytes)
      bytes = input.fill(std::min(bytes.size() * 4, kMaxGameBytes + 1));
    std::size_t end = game.value_or(0);
    if (game && format_after_padding(input, end) != nullptr) return *game;
    // No other file follows directly, so this game's chunk runs on to the next binary signature.
    for (bytes = input.buffered();; bytes = input.fill(bytes.size() * 2)) {
      const std::size_t next = find_binary_file(bytes, std::max<std::size_t>(game.value_or(0), 1));
      if (next != kNotFound || input.ended() || bytes.size() > kMaxGameBytes)
        return std::min(next, bytes.size());
    }
  }

  GameSizeFunction measure_;
  std::optional<Encoding> encoding_;
  bool done_ = false;
};

/// Runs the splitter of one part until its format ends, and then finds the next part's format.
class FileSplitter : public Splitter {
 public:
  FileSplitter(const Format& first, const SplitOptions& options)
      : first_(first),
        format_(&first),
        options_(options),
        part_(first.splitter(first, options.encoding)) {}

  bool next(Input& input, Chunk& chunk) override {
    for (;;) {
      if (part_ && part_->next(input, chunk)) {
        chunk.format = format_;
        chunk.must_hold_game = options_.must_hold_game;
        after_error_ = chunk.fault && chunk.fault->severity == Severity::kError;
        return true;
      }
      part_.reset();
      if (input.failure() || input.fill(1).empty()) return false;
      if (!start_part(input, chunk)) return true;
    }
  }

 private:
  /// Detects the next part's format and makes its splitter, or skips bytes that cannot be read.
  /// Returns false if it filled the chunk with a fault to report.
  bool start_part(Input& input, Chunk& chunk) {
    std::size_t padding = 0;
    // After an error, the leftover bytes belong to the part that failed, and need no second report.
    const bool refused = std::exchange(after_error_, false) &&
                         (input.offset() == part_offset_ ||
                          binary_format_of(input.fill(kLongestFormatSignature)) == nullptr);
    const Format* const format = refused ? nullptr : format_after_padding(input, padding);
    input.consume(padding);
    if (format != nullptr && (!options_.format_is_forced || format == &first_)) {
      format_ = format;
      part_ = format->splitter(*format, options_.encoding);
      part_offset_ = input.offset();
      options_.must_hold_game = true;
      return true;
    }
    const std::uint64_t offset = input.offset();
    if (input.fill(1).empty()) return true;
    skip_to_binary_file(input);
    if (refused) return true;
    chunk.format = format_;
    chunk.fault = format == nullptr ? damage_at(offset, msg::kBytesAfterGames())
                                    : make_diagnostic(Severity::kError, Code::kUnsupportedFormat,
                                                      msg::kOtherFormatBegins(offset));
    return false;
  }

  /// Consumes at least one byte, and then all bytes up to the next binary record or archive, or to
  /// the end.
  static void skip_to_binary_file(Input& input) {
    for (std::size_t from = 1; !input.fill(kDetectionBytes).empty(); from = 0) {
      const std::string_view bytes = input.buffered();
      const std::size_t next = find_binary_file(bytes, from);
      if (next != kNotFound) return input.consume(next);
      input.consume(bytes.size() - (input.ended() ? 0 : kLongestFormatSignature));
    }
  }

  const Format& first_;
  const Format* format_;
  SplitOptions options_;
  /// The splitter of the current part of the file, or null between parts.
  std::unique_ptr<Splitter> part_;
  std::uint64_t part_offset_ = 0;
  /// True if the last chunk that a part's splitter gave held an error.
  bool after_error_ = false;
};

}  // namespace

std::unique_ptr<Splitter> file_splitter(const Format& first, const SplitOptions& options) {
  assert(first.splitter != nullptr);
  return std::make_unique<FileSplitter>(first, options);
}

std::unique_ptr<Splitter> one_game_splitter(GameSizeFunction measure,
                                            std::optional<Encoding> encoding) {
  return std::make_unique<OneGameSplitter>(measure, encoding);
}

}  // namespace xiangqi
