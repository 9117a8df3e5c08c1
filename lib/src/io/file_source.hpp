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

struct WholeFile {
  FileStatus status;
  std::string bytes;
};

class FileSource : public ByteSource {
 public:
  /// "-" is standard input. A read that waits gives up once `cancelled` is set. Throws
  /// `std::system_error`.
  FileSource(const Path& path, const std::atomic<bool>& cancelled)
      : file_(std::in_place, path), whole_{file_->status(), {}}, cancelled_(cancelled) {}
  /// For one that has been read already.
  FileSource(WholeFile whole, const std::atomic<bool>& cancelled)
      : whole_(std::move(whole)), cancelled_(cancelled) {}

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override;
  bool idle() override;
  std::optional<std::uint64_t> size() override;

  [[nodiscard]] const FileStatus& status() const { return whole_.status; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  [[nodiscard]] bool can_seek() const { return !file_ || file_->can_seek(); }
  /// As `fseek`; returns the new offset, or a negative number.
  [[nodiscard]] std::int64_t seek(std::int64_t offset, int whence);

 private:
  std::optional<ReadableFile> file_;
  WholeFile whole_;  // It has bytes only without a file.
  std::size_t offset_in_whole_ = 0;
  std::uint64_t bytes_read_ = 0;
  const std::atomic<bool>& cancelled_;
};

}  // namespace xiangqi
