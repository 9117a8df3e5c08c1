// A stream of bytes that can be looked into before it is consumed.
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
  bool damaged = false;  ///< The cause lies in its bytes; they are not just out of reach.
  Message message;

  // For a cause in an archive's bytes.
  Code code = Code::kDamagedFile;
  std::uint64_t offset = 0;          ///< In the archive.
  std::uint64_t sound = 0;           ///< How many of the stream's first bytes can be trusted.
  bool gave_doubtful_bytes = false;  ///< More than those had been read before it showed.
};

class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// Waits for at least one byte. Returns 0 at the end, with `failure` set if that came early.
  virtual std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) = 0;
  /// Whether `read` would have to wait for a while, as on a slow pipe.
  virtual bool idle() { return false; }
  /// The whole size, if it is known.
  virtual std::optional<std::uint64_t> size() { return std::nullopt; }
};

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

class Input {
 public:
  /// Starts on a source that outlives the reading, keeping the buffer.
  void open(ByteSource& source, std::uint64_t offset = 0);
  /// Takes what is not yet consumed for a stream of its own, whose offsets start from 0.
  void start_anew() { offset_ = 0; }

  /// All that is buffered, after waiting for this much or the end. The buffer grows only as bytes
  /// arrive, so a length field may be passed unchecked.
  std::string_view fill(std::size_t size);
  /// The same, but it returns early if the source is idle and more than `seen` bytes are buffered.
  std::string_view fill_until_idle(std::size_t size, std::size_t seen = 0);
  [[nodiscard]] std::string_view buffered() const {
    return {buffer_.get() + begin_, end_ - begin_};
  }
  void consume(std::size_t size);
  /// Consumes up to `size` bytes without keeping them; false if the input ended first.
  bool skip(std::uint64_t size);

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
