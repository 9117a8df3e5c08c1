// Output that never leaves half a file in place of a whole one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "batch/system.hpp"

namespace xiangqi {

/// Every function throws `std::system_error`, whose text names the file.
class OutputFile {
 public:
  explicit OutputFile(Stream stream);
  /// Writes beside the path until `commit`; to a device or pipe it writes directly.
  explicit OutputFile(const std::string& path);
  /// A nameless file, for bytes that must wait for what goes before them.
  struct Scratch {};
  explicit OutputFile(Scratch scratch);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Without a commit, an old file stays as it was.
  ~OutputFile();

  void write(std::string_view bytes);
  void flush();
  void commit();
  /// For a scratch file.
  void copy_to(OutputFile& other);

 private:
  [[noreturn]] void fail() const;
  void write_through(std::string_view bytes);

  std::string name_;
  std::string target_;
  std::string unfinished_;
  int descriptor_ = -1;
  bool owned_ = true;
  bool replaces_ = false;
  std::string buffer_;
};

/// Deletes the files that are not yet committed. It may be called from a signal handler.
void remove_unfinished_files();

}  // namespace xiangqi
