// The one pipeline behind `run_job` and every reading function. It has three stages:
//
//   Feeder      cuts the input into chunks, in order                           feeder.hpp
//   Worker      reads and checks a batch of chunks, and calls the job's        batch.hpp
//               `prepare` for each game
//   Collector   numbers the games, and calls the job's `take`, in order        collector.hpp
//
// serial_pipeline.hpp runs these stages in turn, and io/pipeline.hpp runs many workers at once.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "pipeline/chunk_producer.hpp"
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

class SerialPipeline {
 public:
  /// All must outlive it. Any thread may end the run by setting `stopped`, as the run itself does
  /// when the job asks for that.
  SerialPipeline(Feeder& feeder, const ReadSettings& settings, const CheckOptions& check,
                 GameJob& job, std::atomic<bool>& stopped)
      : feeder_(feeder),
        stopped_(stopped),
        worker_(check, job, kWaitingBytes / 4, stopped),
        collector_(settings, check, job) {}

  /// Takes one batch through all stages; false if there was none. What the job or the input throws
  /// comes out here, and it must not be called again after that.
  bool advance() {
    if (!fill_batch(batch_, feeder_, stopped_)) return false;
    worker_.process(batch_, [this](std::size_t open_step) { collect(open_step); });
    collect(batch_.step_count);
    return true;
  }

 private:
  void collect(std::size_t open_step) {
    if (!stopped_ && !collector_.collect(batch_, open_step)) stopped_ = true;
  }

  Feeder& feeder_;
  std::atomic<bool>& stopped_;
  Batch batch_;
  Worker worker_;
  Collector collector_;
};

}  // namespace xiangqi
