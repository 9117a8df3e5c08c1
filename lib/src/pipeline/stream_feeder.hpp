// The feeder of the core: one stream, and no archives.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "pipeline/file_chunker.hpp"

namespace xiangqi {

class StreamFeeder final : public Feeder {
 public:
  /// The source must outlive it. Nothing is read before the first `next`.
  StreamFeeder(ByteSource& source, const std::string& name, const ReadSettings& settings);

  bool next(InputStep& step) override;
  [[nodiscard]] std::uint64_t bytes_read() const override {
    return input_.offset() + input_.buffered().size();
  }

 private:
  enum class Stage : std::uint8_t { kStart, kChunks, kEnd, kDone };

  ReadSettings settings_;
  std::shared_ptr<SourceFile> file_;
  Input input_;
  std::unique_ptr<FileChunker> chunker_;
  Stage stage_ = Stage::kStart;
};

}  // namespace xiangqi
