#include "pipeline/stream_feeder.hpp"

#include <optional>
#include <utility>

#include "messages/catalogue/archives.hpp"
#include "pipeline/archive_kind.hpp"

namespace xiangqi {

StreamFeeder::StreamFeeder(ByteSource& source, const std::string& name,
                           const ReadSettings& settings)
    : settings_(settings), file_(std::make_shared<SourceFile>(source_file_for_path(name))) {
  input_.open(source);
}

bool StreamFeeder::next(InputStep& step) {
  if (stage_ == Stage::kDetectFormat) {
    stage_ = Stage::kDone;
    if (detect_archive(input_) != ArchiveKind::kNone) {
      return give_failure(
          step, file_,
          {.damaged = true, .message = msg::kArchiveNotLinked(), .code = Code::kUnsupportedFormat});
    }
    chunker_ = std::make_unique<FileChunker>(input_, file_, settings_);
    if (const std::optional<ReadFailure>& failure = chunker_->failure_at_start())
      return give_failure(step, file_, *failure);
    stage_ = Stage::kGiveChunks;
  }
  if (stage_ == Stage::kGiveChunks) {
    if (chunker_->next(step)) return true;
    stage_ = Stage::kGiveFileEnd;
    if (const std::optional<ReadFailure>& failure = input_.failure())
      return give_failure(step, file_, *failure);
  }
  return std::exchange(stage_, Stage::kDone) == Stage::kGiveFileEnd &&
         chunker_->give_file_end(step);
}

}  // namespace xiangqi
