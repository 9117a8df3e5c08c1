// Writing a file so that half of it never takes the place of a whole one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "platform/files.hpp"
#include "xiangqi/message.hpp"

namespace xiangqi {

/// It has no buffer. Every function throws `std::system_error`, whose text names the file.
class WritableFile {
 public:
  explicit WritableFile(Stream stream);
  /// Writes beside the path until `commit`; to a device or pipe it writes directly.
  explicit WritableFile(const Path& path);
  /// A nameless file that can be read back.
  struct Scratch {};
  explicit WritableFile(Scratch scratch);
  WritableFile(const WritableFile&) = delete;
  WritableFile& operator=(const WritableFile&) = delete;
  /// Without a commit, an old file stays as it was.
  ~WritableFile();

  void write(std::string_view bytes);
  /// Puts the file in its place, with the owner and permissions of the one that was there.
  void commit();
  /// For a scratch file; 0 at its end.
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, char* buffer, std::size_t size) const;

  /// Whether `commit` will replace a file.
  [[nodiscard]] bool replaces() const { return replaces_ && !unfinished_.empty(); }
  /// Where the bytes are until `commit`; empty if they are written directly.
  [[nodiscard]] const std::string& unfinished_path() const { return unfinished_; }

 private:
  [[noreturn]] void fail() const;

  Message cannot_write_;
  Path target_;
  std::string unfinished_;
  int descriptor_ = -1;
  bool owned_ = true;
  bool replaces_ = false;
};

/// Deletes the files that are not yet committed. It may be called from a signal handler.
void remove_unfinished_files();

}  // namespace xiangqi
