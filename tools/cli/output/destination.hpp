// Where written games go: one stream, or a tree of files that mirrors the input.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/common_options.hpp"
#include "cli/output/path_register.hpp"
#include "formats/format.hpp"
#include "io/output_file.hpp"

namespace xiangqi::cli {

void declare_out_dir(Options& options, std::optional<std::string>& folder);

/// Reports a file that could not be written. The run goes on.
using FailureHandler = std::function<void(std::string_view message)>;

/// A folder that gets one file after another.
class OutputTree {
 public:
  /// Makes the folder, and keeps it from being read as input.
  OutputTree(std::string_view option, std::string root, PathRegister& paths, FailureHandler fail);

  /// Finishes the last file and starts one for the source, its name ending in `ending` in place of
  /// the source's extension. It fails if that would replace a file that it must not.
  void open(const SourceFile& source, std::string_view ending);
  /// Null if `open` failed.
  [[nodiscard]] OutputFile* file() const { return file_.get(); }
  /// Whether `open` was last called for this source.
  [[nodiscard]] bool is_for(const SourceFile& source) const { return source_ == source.serial; }
  void finish();

 private:
  std::string root_;
  PathRegister& paths_;
  FailureHandler fail_;
  std::unique_ptr<OutputFile> file_;
  std::optional<std::uint64_t> source_;
};

class Destination {
 public:
  Destination(const Format& format, Encoding encoding, const std::optional<std::string>& folder,
              const CommonOptions& common, PathRegister& paths, OutputFile& stream,
              FailureHandler fail);

  /// Takes one game's bytes, already in the output's encoding. False if its file was refused.
  bool write(const SourceFile& source, std::uint64_t number, std::string& bytes);
  void finish();
  /// The games in the present file.
  [[nodiscard]] std::uint64_t games_in_file() const { return games_in_file_; }
  /// From now on each game needs a file of its own.
  void limit_to_one_game() { one_game_ = true; }

 private:
  void begin_file(OutputFile& file);
  void end_file();

  const Format& format_;
  Encoding encoding_;
  bool one_game_;
  OutputFile& stream_;
  std::optional<OutputTree> tree_;
  OutputFile* file_ = nullptr;
  std::uint64_t games_in_file_ = 0;
  std::unique_ptr<IndexWriter> index_writer_;
  std::unique_ptr<OutputFile> spool_;
};

}  // namespace xiangqi::cli
