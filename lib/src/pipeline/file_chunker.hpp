// Reading one file that is not an archive: choosing its format, and splitting it into chunks for
// the workers. Every feeder uses `FileChunker`, so a file is read in the same way whether it comes
// from memory, from a disk or from inside an archive.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "pipeline/feeder.hpp"

namespace xiangqi {

/// Describes an input that the user gave by its path. The path "-" is standard input.
[[nodiscard]] SourceFile source_file_for_path(const std::string& path);

/// Fills `step` with the reason why `file` could not be read to its end, and returns true.
/// `ends_archive` says that the file is a member of an archive whose later members are lost too.
bool give_failure(InputStep& step, std::shared_ptr<const SourceFile> file,
                  const ReadFailure& failure, bool ends_archive = false);

class FileChunker {
 public:
  /// Looks at the first bytes of `input`, and records the format and the like in `file`.
  /// `follows_archive` says that the bytes were appended to an archive. The input must outlive the
  /// chunker.
  FileChunker(Input& input, const std::shared_ptr<SourceFile>& file, const ReadSettings& settings,
              bool follows_archive = false);

  /// Set if the first bytes already show that the file cannot be read, as for a damaged archive.
  /// The chunker does not report this failure, nor a later failure of the input: the feeder must.
  [[nodiscard]] const std::optional<ReadFailure>& failure_at_start() const {
    return failure_at_start_;
  }

  /// Fills `step` with the next chunk, or with the reason why a file of this type is refused or
  /// skipped. Returns false when there is nothing more.
  bool next(InputStep& step);
  /// Fills `step` with the end of the file. Returns false if the file was not read for games.
  bool give_file_end(InputStep& step) const;

 private:
  Input& input_;
  std::shared_ptr<const SourceFile> file_;
  std::optional<ReadFailure> failure_at_start_;
  std::optional<Diagnostic> refusal_;   // Why the file's type is refused, until `next` reports it.
  bool is_skipped_ = false;             // The file is to be skipped, until `next` reports that.
  std::unique_ptr<Splitter> splitter_;  // Null if the file is not read for games.
  bool has_content_ = false;            // Some chunk so far held more than white space.
};

}  // namespace xiangqi
