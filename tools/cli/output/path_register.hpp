// The register of all paths that a run reads and writes. This is the one place that refuses an
// output which would overwrite an input or another output.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "xiangqi/files.hpp"

namespace xiangqi::cli {

/// Each output is "claimed" here before it is written. Files are compared by their identity on disk
/// and not by their paths, so a link cannot hide a collision.
class PathRegister {
 public:
  /// Claimed files and folders are added to `input.passed_over`, so that the run does not read
  /// them.
  PathRegister(JobOptions& input, bool force);
  /// Whether --force was given.
  [[nodiscard]] bool is_forced() const { return force_; }

  // Call the next four functions before reading begins. They throw `UsageError` for a collision.
  /// Claims the main output: the file of -o, or standard output if `path` is `std::nullopt`.
  void claim_output(const std::optional<std::string>& path);
  /// Claims a further output file, such as a report. `option` names it in errors, as in "--report".
  void claim_side_file(std::string_view option, const std::string& path);
  /// Protects a file that is read but holds no games, such as a table of names. Call this after
  /// `claim_output`.
  void add_side_input(const std::string& path);
  /// Claims an output folder, and creates it. `option` names it in errors, as in "--out-dir".
  void claim_folder(std::string_view option, const std::string& path);
  /// The claimed folders that hold files which would otherwise have been read.
  [[nodiscard]] std::set<std::string> unread_folders();

  /// The result of `claim_file`. The file may be written if neither member is set.
  struct Claim {
    bool name_is_taken = false;          ///< This run has already used the name.
    std::optional<std::string> refusal;  ///< Why the file that is there must not be replaced.
  };
  /// Claims a file inside a claimed folder, and creates the folders that lead to the file.
  [[nodiscard]] Claim claim_file(const std::string& path);
  /// Records a newly opened output as this run's own. Call this before the file is committed.
  void add_own_file(const OutputFile& file);
  /// Whether this run wrote or replaced the file. The reader can meet such a file if an input
  /// folder and an output folder overlap.
  [[nodiscard]] bool is_own_file(const InputFile& file) const;
  /// Lists the files in a claimed folder, at any depth, that this run has not written and that were
  /// not named as inputs. The paths are relative to that folder.
  [[nodiscard]] std::vector<std::string> older_files(const std::string& folder) const;

 private:
  struct IdHash {
    std::size_t operator()(FileId id) const { return id.number * 31 + id.device; }
  };
  using IdSet = std::unordered_set<FileId, IdHash>;
  struct Folder {
    std::string_view option;
    std::string path;
    FileId id;
    bool had_entries = false;
  };
  /// A file under an input folder that is not read, because it is also inside a claimed folder.
  struct Unread {
    std::string path;
    const Folder* folder = nullptr;
  };

  /// Lists the files in the input folders, once. This is put off until it is needed, which is only
  /// when an output meets an existing file.
  void scan_input_folders();
  void scan_folder(const std::string& root);
  [[nodiscard]] bool is_in_input_folder(FileId id);
  /// Reserves an output's name. Returns false if this run has already used it, under any spelling.
  [[nodiscard]] bool take_name(const std::string& path);
  [[nodiscard]] std::optional<std::string> refusal_to_replace(const std::string& path, FileId id);

  JobOptions& input_;
  bool force_;

  // What is read.
  std::unordered_map<FileId, std::string, IdHash> named_files_;
  std::vector<std::string> input_folders_;
  bool scanned_ = false;
  IdSet walked_files_;
  std::unordered_map<FileId, Unread, IdHash> unread_files_;

  // What is written.
  std::vector<Folder> folders_;
  std::unordered_set<std::size_t> names_;  // Hashes of the reserved names, to save memory.
  IdSet own_files_;
  IdSet replaced_files_;  // Replaced files that the reader may still meet in an input folder.
};

}  // namespace xiangqi::cli
