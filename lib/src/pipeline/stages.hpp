// The one pipeline behind `run_job` and every reading function. It has three stages:
//
//   ChunkProducer      cuts the input into chunks, in order                           producer.hpp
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
class RecordJobInput final : public JobInput {
 public:
  /// `is_a_game` is false for a fault of the whole file.
  RecordJobInput(Record& borrowed, bool is_a_game, const SourceFile& source, const RecordSink& sink)
      : JobInput(borrowed, source), record(borrowed), sink_(sink) {
    borrowed.file = source.name;
    borrowed.number = is_a_game ? kUnnumbered : 0;
    borrowed.stamp.value = detail::ReplayStamp::kBorrowedByJob;
  }

  [[nodiscard]] std::string_view original_bytes() const override { return sink_.original(); }

  const Record& record;  ///< For the library's own jobs that need the source text.

 private:
  const RecordSink& sink_;
};

/// A batch takes events until it has this much input.
inline constexpr std::size_t kBatchBytes = std::size_t{96} << 10U;
/// A line of input can make a hundred times its size, so all batches share a bound on their output.
inline constexpr std::size_t kMaxPendingOutputBytes = std::size_t{20} << 20U;

/// Steps that one thread works through, and what it made of them. Its memory is reused, so only the
/// first `event_count` and `prepared_count` entries are meant.
struct Batch {
  struct Prepared {
    std::unique_ptr<JobOutput> output;
    std::size_t event = 0;
    bool is_game = false;
    bool is_file_warning = false;  ///< About the file.
  };
  std::vector<InputEvent> events;
  std::size_t event_count = 0;
  std::vector<Prepared> prepared;
  std::size_t prepared_count = 0;
  std::size_t prepared_bytes = 0;
  std::size_t events_collected = 0;
  std::uint64_t sequence = 0;    ///< Its place in the input, where several are under way.
  std::uint64_t bytes_read = 0;  ///< By the producer, up to its last event.
};

/// Gives the batch the producer's next events; false if there are none.
bool fill_batch(Batch& batch, ChunkProducer& producer, const std::atomic<bool>& stopped);

/// Runs the reader of the chunk's format, or gives the receiver the chunk's fault.
void read_chunk(RecordSink& sink, const SourceFile& file, const Chunk& chunk,
                const RecordSink::Receiver& receiver);

/// What one thread needs for turning events into outputs.
class Worker {
 public:
  /// Collects what the batch has made so far, while the event `open_event` is still being read.
  using CollectEarly = std::function<void(std::size_t open_event)>;

  /// All must outlive it. `max_output_bytes` is what a batch may make before it is collected early.
  Worker(const CheckOptions& check, const GameJob& job, std::size_t max_output_bytes,
         std::atomic<bool>& stopped)
      : check_(check),
        job_(job),
        max_output_bytes_(max_output_bytes),
        stopped_(stopped),
        sink_(check) {}

  /// Makes an output of each record in the batch, unless the run is stopped first.
  void process(Batch& batch, const CollectEarly& collect_early);

 private:
  void process_chunk(Batch& batch, std::size_t event, const CollectEarly& collect_early);
  void prepare_output(Batch& batch, std::size_t event, const JobInput& checked,
                      const CollectEarly& collect_early);

  const CheckOptions& check_;
  const GameJob& job_;
  std::size_t max_output_bytes_;
  std::atomic<bool>& stopped_;
  RecordSink sink_;
  std::exception_ptr collecting_error_;
};

class Collector {
 public:
  Collector(const ReadSettings& settings, const CheckOptions& check, GameJob& job)
      : wanted_game_(settings.game), sink_(check), job_(job) {}

  /// Has the job take all that the batch has made so far, and ends the events before `open_event`,
  /// which is `event_count` for a finished batch. Batches must come in order. False ends the run.
  bool collect(Batch& batch, std::size_t open_event);

 private:
  bool deliver_output(const InputEvent& event, Batch::Prepared& prepared);
  bool finish_event(const InputEvent& event);
  bool report_no_game(const SourceFile& file, Message message);

  std::optional<std::uint64_t> wanted_game_;
  RecordSink sink_;  // A worker's may be in the middle of a chunk.
  GameJob& job_;

  // To speak is to give a game or an error. What stays silent is reported as holding no game.
  std::shared_ptr<const SourceFile> file_;
  std::uint64_t games_ = 0;
  bool file_has_output_ = false;
  std::optional<std::size_t> last_input_with_output_;
};

class SerialPipeline {
 public:
  /// All must outlive it. Any thread may end the run by setting `stopped`, as the run itself does
  /// when the job asks for that.
  SerialPipeline(ChunkProducer& producer, const ReadSettings& settings, const CheckOptions& check,
                 GameJob& job, std::atomic<bool>& stopped)
      : producer_(producer),
        stopped_(stopped),
        worker_(check, job, kMaxPendingOutputBytes / 4, stopped),
        collector_(settings, check, job) {}

  /// Takes one batch through all stages; false if there was none. What the job or the input throws
  /// comes out here, and it must not be called again after that.
  bool advance() {
    if (!fill_batch(batch_, producer_, stopped_)) return false;
    worker_.process(batch_, [this](std::size_t open_event) { collect(open_event); });
    collect(batch_.event_count);
    return true;
  }

 private:
  void collect(std::size_t open_event) {
    if (!stopped_ && !collector_.collect(batch_, open_event)) stopped_ = true;
  }

  ChunkProducer& producer_;
  std::atomic<bool>& stopped_;
  Batch batch_;
  Worker worker_;
  Collector collector_;
};

}  // namespace xiangqi
