// The bytes that readers take. A `ByteSource` produces them, and `Input` buffers them so that a
// reader can look ahead before it consumes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Why a stream ended early.
struct ReadFailure {
  /// True if the data is corrupt; false if it could not be reached, as with an I/O error.
  bool damaged = false;
  Message message;

  // The remaining members describe damage in an archive.
  Code code = Code::kDamagedFile;
  std::uint64_t offset = 0;         ///< Where in the archive the damage is.
  std::uint64_t trusted_bytes = 0;  ///< How many bytes at the start of the stream can be trusted.
  /// Bytes beyond the trusted ones had been handed out before the damage was found.
  bool gave_doubtful_bytes = false;
};

/// Anything that bytes can be read from in order: a file, a pipe, an archive member or memory.
class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// Reads up to `size` bytes, waiting for at least one. Returns 0 at the end, and sets `failure`
  /// if an error ended the stream.
  virtual std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) = 0;
  /// Whether `read` would have to wait for a while, as on a slow pipe.
  virtual bool idle() { return false; }
  /// The size of the whole source in bytes, if that is known.
  virtual std::optional<std::uint64_t> size() { return std::nullopt; }
};

/// Reads from bytes in memory, which must outlive it.
class MemorySource : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : bytes_(bytes) {}
  std::size_t read(char* buffer, std::size_t size,
                   std::optional<ReadFailure>& /*failure*/) override {
    size = bytes_.copy(buffer, size);
    bytes_.remove_prefix(size);
    return size;
  }

 private:
  std::string_view bytes_;
};

/// A buffer over a `ByteSource`. `fill` looks ahead, and `consume` moves on.
class Input {
 public:
  /// Starts reading a source, which must outlive the reading. The buffer's memory is reused.
  void open(ByteSource& source, std::uint64_t offset = 0);
  /// Treats the unconsumed bytes as a new stream, so that `offset` counts from 0 again.
  void reset_offset() { offset_ = 0; }

  /// Reads until at least `size` bytes are buffered or the source ends, and returns all buffered
  /// bytes. The buffer grows only as bytes arrive, so an untrusted length field is safe to pass.
  std::string_view fill(std::size_t size);
  /// Like `fill`, but returns early if the source would block and more than `seen` bytes are
  /// buffered.
  std::string_view fill_until_idle(std::size_t size, std::size_t seen = 0);
  /// The bytes that have been read from the source and not yet consumed.
  [[nodiscard]] std::string_view buffered() const {
    return {buffer_.get() + begin_, end_ - begin_};
  }
  /// Drops `size` bytes from the front of `buffered`, which must have that many.
  void consume(std::size_t size);
  /// Consumes up to `size` bytes without keeping them; false if the input ended first.
  bool skip(std::uint64_t size);

  /// Whether the source has no more bytes. The buffer may still hold some.
  [[nodiscard]] bool ended() const { return ended_; }
  /// The bytes consumed so far.
  [[nodiscard]] std::uint64_t offset() const { return offset_; }
  [[nodiscard]] const std::optional<ReadFailure>& failure() const { return failure_; }
  [[nodiscard]] ByteSource& source() const { return *source_; }

 private:
  void read_more();

  ByteSource* source_ = nullptr;
  std::unique_ptr<char[]> buffer_;  // NOLINT(modernize-avoid-c-arrays): a vector would clear it.
  std::size_t capacity_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t offset_ = 0;
  bool ended_ = true;
  std::optional<ReadFailure> failure_;
};

}  // namespace xiangqi
