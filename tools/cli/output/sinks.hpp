// The two destinations for the files that an `Exporter` writes: a single stream, or a folder.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/options.hpp"
#include "cli/output/path_register.hpp"
#include "xiangqi/files.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::cli {

void declare_out_dir(Options& options, std::optional<std::string>& folder);
/// Throws the `UsageError` for a second game in one file of a format that holds only one.
[[noreturn]] void refuse_second_game(std::string_view format);
/// Throws the `UsageError` for a binary format that would be written to a terminal.
[[noreturn]] void refuse_binary_on_terminal(std::string_view format);

/// Reports a file that could not be written. The run goes on.
using FailureHandler = std::function<void(std::string_view message)>;

/// Writes everything to standard output, or to the file of -o.
class StreamSink final : public FileSink {
 public:
  explicit StreamSink(OutputFile& file) : file_(file) {}
  void write(std::string_view bytes) override { file_.write(bytes); }

 private:
  OutputFile& file_;
};

/// Writes files into a folder, such as that of --out-dir. It never replaces an input, and replaces
/// any other file only with --force.
class FolderSink final : public FileSink {
 public:
  /// Creates the folder, and keeps it from being read as input. `option` names it in errors.
  FolderSink(std::string_view option, std::string root, PathRegister& paths, FailureHandler fail);

  void write(std::string_view bytes) override { file_->write(bytes); }
  /// Moves the file that is being written to its final path. Call this after the last file.
  void finish();

 private:
  Opened open(const std::string& path) override;

  std::string root_;
  PathRegister& paths_;
  FailureHandler fail_;
  std::unique_ptr<OutputFile> file_;
};

}  // namespace xiangqi::cli
