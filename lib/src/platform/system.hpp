// Everything that needs the operating system. A port to another one replaces system.cpp and
// output_file.cpp.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/input.hpp"

namespace xiangqi {

/// The same for every path that leads to one file.
struct FileId {
  std::uint64_t device = 0;
  std::uint64_t number = 0;
  friend bool operator==(const FileId&, const FileId&) = default;
};

enum class FileKind : std::uint8_t { kRegular, kFolder, kLinkToFolder, kDevice, kOther };

struct FileStatus {
  FileKind kind = FileKind::kOther;
  FileId id;
  std::uint64_t size = 0;
};

enum class Stream : std::uint8_t { kInput, kOutput, kError };

/// Follows links.
[[nodiscard]] std::optional<FileStatus> status_of(const std::string& path);
[[nodiscard]] std::optional<FileStatus> status_of(Stream stream);
[[nodiscard]] bool is_terminal(Stream stream);
/// The columns of the terminal on standard error.
[[nodiscard]] int terminal_width();
/// The cores that this process may use.
[[nodiscard]] int available_cores();

struct FolderEntry {
  std::string name;
  FileKind kind =
      FileKind::kOther;  ///< A broken link counts as a regular file, so that it is reported.
};
/// Sorted by name, without hidden entries. Throws `std::system_error`.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::string& path);

class FileSource : public ByteSource {
 public:
  /// "-" is standard input. A read that waits gives up once `cancelled` is set. Throws
  /// `std::system_error`.
  FileSource(const std::string& path, const std::atomic<bool>& cancelled);
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override;

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override;
  bool idle() override;
  std::optional<std::uint64_t> size() override;

  [[nodiscard]] const FileStatus& status() const { return status_; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  [[nodiscard]] bool can_seek() const { return can_seek_; }
  /// As `fseek`; returns the new offset, or a negative number.
  [[nodiscard]] std::int64_t seek(std::int64_t offset, int whence) const;

 private:
  [[nodiscard]] bool wait_for_bytes(int milliseconds) const;

  int descriptor_;
  FileStatus status_;
  bool can_seek_ = false;
  std::uint64_t bytes_read_ = 0;
  const std::atomic<bool>& cancelled_;
};

/// Makes this thread's C library speak UTF-8 for a while; libarchive converts names to its locale.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  void* previous_ = nullptr;
};

}  // namespace xiangqi
