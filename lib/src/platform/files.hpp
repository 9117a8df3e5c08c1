// Reading a file. The functions for paths and folders are public, in xiangqi/files.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <system_error>

#include "xiangqi/files.hpp"

namespace xiangqi {

/// Whether two files have the same content. It is false if either cannot be read.
[[nodiscard]] bool have_same_bytes(const Path& one, const Path& other);

/// A file, pipe or device that is open for reading.
class ReadableFile {
 public:
  /// "-" is standard input. Throws `std::system_error`.
  explicit ReadableFile(const Path& path);
  ReadableFile(const ReadableFile&) = delete;
  ReadableFile& operator=(const ReadableFile&) = delete;
  ~ReadableFile();

  [[nodiscard]] const FileStatus& status() const { return status_; }
  /// Waits up to `milliseconds` for bytes or the end; false if neither came.
  [[nodiscard]] bool wait(int milliseconds) const;
  /// Returns the number of bytes read. That is 0 at the end, and on a failure, which sets `error`.
  /// Returns `nullopt` if the caller should try again.
  [[nodiscard]] std::optional<std::size_t> read(char* buffer, std::size_t size,
                                                std::error_code& error) const;
  [[nodiscard]] bool can_seek() const { return can_seek_; }
  /// Moves the read position as `fseek` does. Returns the new offset, or a negative number on
  /// failure.
  [[nodiscard]] std::int64_t seek(std::int64_t offset, int whence) const;

 private:
  int descriptor_;
  FileStatus status_;
  bool can_seek_ = false;
};

}  // namespace xiangqi
