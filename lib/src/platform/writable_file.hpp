// Writing a file so that half of it never takes the place of a whole one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "platform/files.hpp"
#include "xiangqi/message.hpp"

namespace xiangqi {

/// An unbuffered output file, which replaces an existing file only at `commit`. Every function
/// throws `std::system_error`, whose text names the file.
class WritableFile {
 public:
  explicit WritableFile(Stream stream);
  /// Opens a temporary file beside the path, which `commit` moves into place. A device or a pipe is
  /// written directly.
  explicit WritableFile(const Path& path);
  /// Selects the constructor that makes a nameless temporary file, which can be read back.
  struct Scratch {};
  explicit WritableFile(Scratch scratch);
  WritableFile(const WritableFile&) = delete;
  WritableFile& operator=(const WritableFile&) = delete;
  /// Without a commit, an old file stays as it was.
  ~WritableFile();

  void write(std::string_view bytes);
  /// Ends the writing of a file that is to be committed. If it will replace another, its bytes are
  /// on the disk when this returns.
  void close();
  /// Puts the closed file in its place, with the owner and permissions of the one that was there.
  /// After a failure it can still be committed under another name.
  void commit();
  /// Gives the closed file this name in its folder; false, with nothing changed, if the name is
  /// taken. Of two programs that try one name at the same moment, only one succeeds.
  [[nodiscard]] bool commit_as_new(const Path& path);
  /// Reads bytes of a scratch file from an offset. Returns how many were read, which is 0 at the
  /// end.
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, char* buffer, std::size_t size) const;

  /// Whether `commit` will replace a file.
  [[nodiscard]] bool replaces() const { return replaces_ && !unfinished_.empty(); }
  /// The path at which `commit` puts the file: the path that was given, or where that leads if it
  /// is a link.
  [[nodiscard]] const Path& target() const { return target_; }
  /// The path of the temporary file that holds the bytes until `commit`. It is empty if the bytes
  /// are written directly.
  [[nodiscard]] const std::string& unfinished_path() const { return unfinished_; }

 private:
  [[noreturn]] void fail() const;
  void forget_unfinished_path();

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
