// One file that is no archive: choosing its format, and cutting it into chunks. Every feeder does
// this here, so a file is read alike from memory, a disk and an archive.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "pipeline/feeder.hpp"

namespace xiangqi {

/// For an input that the user named; "-" stands for a stream without a name.
[[nodiscard]] SourceFile named_file(const std::string& path);

/// Fills the step with the reason why a file ended early, and returns true. `ends_archive` says
/// that the members after it are lost too.
bool give_failure(InputStep& step, std::shared_ptr<const SourceFile> file,
                  const ReadFailure& failure, bool ends_archive = false);

class FileChunker {
 public:
  /// What helps to tell a damaged archive from a record.
  struct Surroundings {
    bool follows_archive = false;            ///< It was appended to one.
    std::function<bool()> is_last_volume{};  ///< As for `failure_of_start`.
  };
  /// Looks at the first bytes, and completes `file`. The input must outlive the chunker.
  FileChunker(Input& input, const std::shared_ptr<SourceFile>& file, const ReadSettings& settings,
              const Surroundings& surroundings);

  /// Why there is nothing to cut, if the first bytes already show that. The feeder reports this,
  /// and likewise a failure of the input, once `next` has returned false.
  [[nodiscard]] const std::optional<ReadFailure>& failure_at_start() const {
    return failure_at_start_;
  }

  // These return whether they filled the step.
  /// The next chunk; or the one step that says why a file of this kind is not read.
  bool next(InputStep& step);
  /// The file's end, if it was read for games.
  bool end(InputStep& step) const;

 private:
  Input& input_;
  std::shared_ptr<const SourceFile> file_;
  std::optional<ReadFailure> failure_at_start_;
  std::optional<Diagnostic> refusal_;
  bool is_skipped_ = false;
  std::unique_ptr<Splitter> splitter_;
  bool has_text_ = false;
};

}  // namespace xiangqi
