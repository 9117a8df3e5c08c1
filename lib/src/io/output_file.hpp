// Output that never leaves half a file in place of a whole one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "platform/system.hpp"

namespace xiangqi {

class Compressor;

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

  /// Compresses all that follows, if the file's name asks for that.
  void compress_as_named();
  void write(std::string_view bytes);
  void flush();
  /// Writes out the last bytes; nothing may be added afterwards.
  void finish();
  void commit();
  [[nodiscard]] bool is_empty() const { return is_empty_; }
  /// Whether there was a file at the path.
  [[nodiscard]] bool replaces() const { return replaces_ && !unfinished_.empty(); }
  /// Where the bytes are until `commit`; empty if they are written directly.
  [[nodiscard]] const std::string& unfinished_path() const { return unfinished_; }
  /// For a scratch file.
  void copy_to(OutputFile& other);

 private:
  [[noreturn]] void fail() const;
  void write_through(std::string_view bytes);
  void pass_on(std::string_view bytes);

  std::string name_;
  std::string target_;
  std::string unfinished_;
  int descriptor_ = -1;
  bool owned_ = true;
  bool replaces_ = false;
  bool is_empty_ = true;
  std::string buffer_;
  std::unique_ptr<Compressor> compressor_;
};

/// The file that a link leads to is the one to replace, even if it does not exist yet.
[[nodiscard]] std::filesystem::path followed(std::filesystem::path path);
/// With the folders above it. Throws `std::system_error`.
void make_folder(const std::filesystem::path& path);

/// Deletes the files that are not yet committed. It may be called from a signal handler.
void remove_unfinished_files();

}  // namespace xiangqi
