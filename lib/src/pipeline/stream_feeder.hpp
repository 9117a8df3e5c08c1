// The feeder of the core library, which has no access to files and no libarchive. It reads a single
// stream of bytes, and refuses an archive. The full library uses `InputWalker` instead.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "pipeline/file_chunker.hpp"

namespace xiangqi {

class StreamFeeder final : public Feeder {
 public:
  /// `source` must outlive the feeder. Nothing is read before the first call of `next`.
  StreamFeeder(ByteSource& source, const std::string& name, const ReadSettings& settings);

  bool next(InputStep& step) override;
  [[nodiscard]] std::uint64_t bytes_read() const override {
    return input_.offset() + input_.buffered().size();
  }

 private:
  /// What the next call of `next` has to do.
  enum class Stage : std::uint8_t { kDetectFormat, kGiveChunks, kGiveFileEnd, kDone };

  ReadSettings settings_;
  std::shared_ptr<SourceFile> file_;
  Input input_;
  std::unique_ptr<FileChunker> chunker_;
  Stage stage_ = Stage::kDetectFormat;
};

}  // namespace xiangqi
