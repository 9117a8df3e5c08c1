// Where an `Exporter`'s files go in the program: to the one output, or into a folder.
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

/// Reports a file that could not be written. The run goes on.
using FailureHandler = std::function<void(std::string_view message)>;

/// Standard output, or the file of -o.
class StreamSink final : public FileSink {
 public:
  explicit StreamSink(OutputFile& file) : file_(file) {}
  void write(std::string_view bytes) override { file_.write(bytes); }

 private:
  OutputFile& file_;
};

/// A folder such as that of --out-dir. It refuses a file that would replace one that must stay.
class FolderSink final : public FileSink {
 public:
  /// Makes the folder, and keeps it from being read as input. `option` is what asked for it.
  FolderSink(std::string_view option, std::string root, PathRegister& paths, FailureHandler fail);

  void write(std::string_view bytes) override { file_->write(bytes); }
  /// Puts the last file in its place.
  void finish();

 private:
  Opened open(const std::string& path) override;

  std::string root_;
  PathRegister& paths_;
  FailureHandler fail_;
  std::unique_ptr<OutputFile> file_;
};

}  // namespace xiangqi::cli
