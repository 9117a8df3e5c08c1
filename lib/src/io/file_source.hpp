// A file, a pipe or standard input as a source of bytes.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "formats/input.hpp"
#include "platform/files.hpp"

namespace xiangqi {

/// A small file that has been read into memory ahead of its turn: see `ReadAhead`.
struct PreloadedFile {
  FileStatus status;
  std::string bytes;
};

class FileSource : public ByteSource {
 public:
  /// Opens `path`, where "-" is standard input, or throws `std::system_error`. A read that is
  /// waiting for a pipe gives up once `cancelled` is set.
  FileSource(const Path& path, const std::atomic<bool>& cancelled)
      : file_(std::in_place, path), preloaded_{file_->status(), {}}, cancelled_(cancelled) {}
  /// Serves the bytes of a file that is already in memory.
  FileSource(PreloadedFile preloaded, const std::atomic<bool>& cancelled)
      : preloaded_(std::move(preloaded)), cancelled_(cancelled) {}

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override;
  bool idle() override;
  std::optional<std::uint64_t> size() override;

  [[nodiscard]] const FileStatus& status() const { return preloaded_.status; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  /// Whether `seek` works, which it does not on a pipe or a terminal.
  [[nodiscard]] bool can_seek() const { return !file_ || file_->can_seek(); }
  /// Takes the arguments of `fseek`. Returns the new offset, or a negative number on failure.
  [[nodiscard]] std::int64_t seek(std::int64_t offset, int whence);

 private:
  std::optional<ReadableFile> file_;  // Empty for a preloaded file.
  PreloadedFile preloaded_;  // If `file_` is open, this holds only its status, and no bytes.
  std::size_t preloaded_offset_ = 0;
  std::uint64_t bytes_read_ = 0;
  const std::atomic<bool>& cancelled_;
};

}  // namespace xiangqi
