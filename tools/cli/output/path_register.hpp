// All the paths that a run reads and writes. This is the one place that refuses a collision.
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

/// Files are known by what they are and not by their spelling, so links make no difference.
class PathRegister {
 public:
  /// What is claimed is added to `input.passed_over`.
  PathRegister(JobOptions& input, bool force);
  /// Whether --force was given.
  [[nodiscard]] bool is_forced() const { return force_; }

  // These come before the reading begins, and throw `UsageError` for a collision.
  /// Nothing stands for standard output.
  void claim_output(const std::optional<std::string>& path);
  /// For a file beside the output, such as a report. `option` is what asked for it.
  void claim_side_file(std::string_view option, const std::string& path);
  /// For a file that is read but holds no games, such as a table of names. It follows
  /// `claim_output`.
  void add_side_input(const std::string& path);
  /// Makes the folder too. `option` is what asked for it.
  void claim_folder(std::string_view option, const std::string& path);
  /// The claimed folders that hold files which would otherwise have been read.
  [[nodiscard]] std::set<std::string> unread_folders();

  struct Claim {
    bool name_is_taken = false;          ///< This run has already used the name.
    std::optional<std::string> refusal;  ///< Why the file that is there must not be replaced.
  };
  /// For a file in a claimed folder. It makes the folders that lead to the file.
  [[nodiscard]] Claim claim_file(const std::string& path);
  /// Takes a file that was opened for a claim, before it is committed.
  void add_own_file(const OutputFile& file);
  /// Where folders overlap, the reading may come upon a file that this run has written.
  [[nodiscard]] bool is_own_file(const InputFile& file) const;
  /// The files in the claimed folder, at any depth, that this run neither reads nor has written.
  /// Their paths are relative to it.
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
  /// A file in an input folder that is passed over, as it is in a claimed folder too.
  struct Unread {
    std::string path;
    const Folder* folder = nullptr;
  };

  /// Walks the input folders, which only a run that meets an old file needs to do.
  void survey();
  void survey_folder(const std::string& root);
  [[nodiscard]] bool is_in_input_folder(FileId id);
  /// False if the run has already given out this name, under any spelling.
  [[nodiscard]] bool take_name(const std::string& path);
  [[nodiscard]] std::optional<std::string> refusal_to_replace(const std::string& path, FileId id);

  JobOptions& input_;
  bool force_;

  // What is read.
  std::unordered_map<FileId, std::string, IdHash> named_files_;
  std::vector<std::string> input_folders_;
  bool surveyed_ = false;
  IdSet walked_files_;
  std::unordered_map<FileId, Unread, IdHash> unread_files_;

  // What is written.
  std::vector<Folder> folders_;
  std::unordered_set<std::size_t> names_;  // Hashes, which take less memory than the names.
  IdSet own_files_;
  IdSet replaced_files_;  // Those that the reading may still come upon.
};

}  // namespace xiangqi::cli
