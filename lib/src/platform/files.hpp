// Looking at files and folders, and reading a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "platform/path.hpp"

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
[[nodiscard]] std::optional<FileStatus> status_of(const Path& path);
[[nodiscard]] std::optional<FileStatus> status_of(Stream stream);
/// Where a link leads in the end, on POSIX even if nothing is there yet.
[[nodiscard]] Path followed(Path path);
/// False also if either cannot be read.
[[nodiscard]] bool have_same_bytes(const Path& one, const Path& other);

struct FolderEntry {
  std::string name;
  /// A broken link counts as a regular file, so that it is reported.
  FileKind kind = FileKind::kOther;
};
/// Sorted by name, without hidden entries. Throws `std::system_error`.
[[nodiscard]] std::vector<FolderEntry> list_folder(const Path& path);
/// Hidden entries count too. False if it cannot be listed.
[[nodiscard]] bool is_empty_folder(const Path& path);
/// With the folders above it. Throws `std::system_error`, whose text names the folder.
void make_folder(const Path& path);
/// The paths that a program's inputs stand for. Windows' shell leaves `*` and `?` to the program,
/// so there they are expanded, and `\` becomes `/`. A pattern that matches nothing stays.
[[nodiscard]] std::vector<std::string> input_paths(std::vector<std::string> arguments);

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
  /// 0 at the end, or with `error` set. Nothing if the call is to be made again.
  [[nodiscard]] std::optional<std::size_t> read(char* buffer, std::size_t size,
                                                std::error_code& error) const;
  [[nodiscard]] bool can_seek() const { return can_seek_; }
  /// As `fseek`; returns the new offset, or a negative number.
  [[nodiscard]] std::int64_t seek(std::int64_t offset, int whence) const;

 private:
  int descriptor_;
  FileStatus status_;
  bool can_seek_ = false;
};

}  // namespace xiangqi
