// Buffered and perhaps compressed output, which never leaves half a file in place of a whole one.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "platform/system.hpp"
#include "platform/writable_file.hpp"

namespace xiangqi {

class Compressor;

/// Every function throws `std::system_error`, whose text names the file.
class OutputFile {
 public:
  explicit OutputFile(Stream stream);
  /// Writes beside the path until `commit`; to a device or pipe it writes directly.
  explicit OutputFile(const Path& path);
  /// A nameless file, for bytes that must wait for what goes before them.
  using Scratch = WritableFile::Scratch;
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
  /// Commits it unless that would replace a file, even one that another program is just making.
  [[nodiscard]] bool commit_if_new();
  /// Commits it under a free name beside its own, such as all.new.pgn, and returns that path.
  [[nodiscard]] std::string keep_beside();
  /// The path as it was given; empty for a stream.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_empty() const { return is_empty_; }
  /// Whether there was a file at the path.
  [[nodiscard]] bool replaces() const { return file_.replaces(); }
  /// Where the bytes are until `commit`; empty if they are written directly.
  [[nodiscard]] const std::string& unfinished_path() const { return file_.unfinished_path(); }
  /// For a scratch file.
  void copy_to(OutputFile& other);

 private:
  void pass_on(std::string_view bytes);

  std::string name_;
  WritableFile file_;
  bool is_empty_ = true;
  std::string buffer_;
  std::unique_ptr<Compressor> compressor_;
};

}  // namespace xiangqi
