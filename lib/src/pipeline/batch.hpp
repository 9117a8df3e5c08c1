// The pipeline's unit of work, and the stage that does that work.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <vector>

#include "pipeline/job.hpp"

namespace xiangqi {

/// A batch takes steps until it has this much input.
inline constexpr std::size_t kBatchBytes = std::size_t{96} << 10U;
/// A line of input can make a hundred times its size, so all batches share a bound on their output.
inline constexpr std::size_t kWaitingBytes = std::size_t{20} << 20U;

/// Steps that one thread works through, and what it made of them. Its memory is reused, so only the
/// first `step_count` and `made_count` entries are meant.
struct Batch {
  struct Made {
    std::unique_ptr<JobOutput> output;
    std::size_t step = 0;
    bool is_game = false;
    bool only_warns = false;  ///< About the file.
  };
  std::vector<InputStep> steps;
  std::size_t step_count = 0;
  std::vector<Made> made;
  std::size_t made_count = 0;
  std::size_t made_bytes = 0;
  std::size_t steps_collected = 0;
  std::uint64_t turn = 0;        ///< Its place in the input, where several are under way.
  std::uint64_t bytes_read = 0;  ///< By the feeder, up to its last step.
};

/// Gives the batch the feeder's next steps; false if there are none.
bool fill_batch(Batch& batch, Feeder& feeder, const std::atomic<bool>& stopped);

/// Runs the reader of the chunk's format, or gives the receiver the chunk's fault.
void read_chunk(RecordSink& sink, const SourceFile& file, const Chunk& chunk,
                const RecordSink::Receiver& receiver);

/// What one thread needs for turning steps into outputs.
class Worker {
 public:
  /// Collects what the batch has made so far, while the step `open_step` is still being read.
  using CollectEarly = std::function<void(std::size_t open_step)>;

  /// All must outlive it. `most_bytes` is what a batch may make before it is collected early.
  Worker(const CheckOptions& check, const GameJob& job, std::size_t most_bytes,
         std::atomic<bool>& stopped)
      : check_(check), job_(job), most_bytes_(most_bytes), stopped_(stopped), sink_(check) {}

  /// Makes an output of each record in the batch, unless the run is stopped first.
  void process(Batch& batch, const CollectEarly& collect_early);

 private:
  void process_chunk(Batch& batch, std::size_t step, const CollectEarly& collect_early);
  void make(Batch& batch, std::size_t step, const JobInput& checked,
            const CollectEarly& collect_early);

  const CheckOptions& check_;
  const GameJob& job_;
  std::size_t most_bytes_;
  std::atomic<bool>& stopped_;
  RecordSink sink_;
  std::exception_ptr collecting_error_;
};

}  // namespace xiangqi
