// The pipeline's ordered stage: it numbers games, and notices files and folders that hold none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "pipeline/batch.hpp"

namespace xiangqi {

class Collector {
 public:
  Collector(const ReadSettings& settings, const CheckOptions& check, GameJob& job)
      : only_game_(settings.game), sink_(check), job_(job) {}

  /// Has the job take all that the batch has made so far, and ends the steps before `open_step`,
  /// which is `step_count` for a finished batch. Batches must come in order. False ends the run.
  bool collect(Batch& batch, std::size_t open_step);

 private:
  bool take(const InputStep& step, Batch::Made& made);
  bool end(const InputStep& step);
  bool refuse(const SourceFile& file, Message message);

  std::optional<std::uint64_t> only_game_;
  RecordSink sink_;  // A worker's may be in the middle of a chunk.
  GameJob& job_;

  // To speak is to give a game or an error. What stays silent is reported as holding no game.
  std::shared_ptr<const SourceFile> file_;
  std::uint64_t games_ = 0;
  bool file_spoke_ = false;
  std::optional<std::size_t> input_that_spoke_;
};

}  // namespace xiangqi
