// The one pipeline behind `run_job` and every reading function. It has three stages:
//
//   Feeder      cuts the input into chunks, in order                           feeder.hpp
//   Worker      reads and checks a batch of chunks, and calls the job's        batch.hpp
//               `prepare` for each game
//   Collector   numbers the games, and calls the job's `take`, in order        collector.hpp
//
// serial_pipeline.hpp runs these stages in turn, and io/pipeline.hpp runs many workers at once.
#pragma once

#include <string_view>

#include "pipeline/feeder.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

/// Lends a record to a job, as the `Game` that it is.
class LentRecord final : public JobInput {
 public:
  /// `is_a_game` is false for a fault of the whole file.
  LentRecord(Record& lent, bool is_a_game, const SourceFile& source, const RecordSink& sink)
      : JobInput(lent, source), record(lent), sink_(sink) {
    lent.file = source.name;
    lent.number = is_a_game ? kUnnumbered : 0;
    lent.stamp.value = detail::ReplayStamp::kLentToJob;
  }

  [[nodiscard]] std::string_view original_bytes() const override { return sink_.original(); }

  const Record& record;  ///< For the library's own jobs that need the source text.

 private:
  const RecordSink& sink_;
};

}  // namespace xiangqi
