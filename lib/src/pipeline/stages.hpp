// The pipeline turns the bytes of an input into checked games, and gives the games to a `GameJob`
// in input order. `run_job` and every reading function use it. It has three stages:
//
//   ChunkProducer  cuts the input into chunks of whole games, in order (chunk_producer.hpp).
//   Worker         reads and checks a batch of chunks, and calls `GameJob::prepare` for each game.
//   Collector      numbers the games, and calls `GameJob::take` for each, in order.
//
// Only the middle stage is slow, and batches do not depend on each other. `SerialPipeline` runs the
// three stages in turn on one thread, and io/pipeline.cpp runs many workers at once.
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

/// Presents a reader's `Record` to a job as a `JobInput`, without copying the game.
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

  /// The same object as `game`, for the library's own jobs that need the source text.
  const Record& record;

 private:
  const RecordSink& sink_;
};

/// A batch is full once its chunks hold this many bytes.
inline constexpr std::size_t kBatchBytes = std::size_t{96} << 10U;
/// The limit on the output that all batches together may hold before it is collected. Limiting the
/// input is not enough, because a line of input can produce output a hundred times its size.
inline constexpr std::size_t kMaxPendingOutputBytes = std::size_t{20} << 20U;

/// The unit of work of one thread: some consecutive input events, and the outputs that were
/// prepared from them. A batch is reused, so only the first `event_count` events and the first
/// `prepared_count` outputs are valid.
struct Batch {
  /// The job's output for one game, or for one fault of a whole file.
  struct Prepared {
    std::unique_ptr<JobOutput> output;
    /// The index in `events` of the chunk that the game was read from.
    std::size_t event = 0;
    bool is_game = false;
    /// The output is no game, and holds only warnings about the file.
    bool is_file_warning = false;
  };
  std::vector<InputEvent> events;
  std::size_t event_count = 0;
  std::vector<Prepared> prepared;
  std::size_t prepared_count = 0;
  /// The memory that the outputs hold.
  std::size_t prepared_bytes = 0;
  /// How many events the collector has finished. A batch may be collected in several parts.
  std::size_t events_collected = 0;
  /// The batch's number in input order. Only the threaded pipeline uses it.
  std::uint64_t sequence = 0;
  /// How many bytes the producer had read when the batch was filled.
  std::uint64_t bytes_read = 0;
};

/// Fills the batch with the producer's next events. Returns false if there are none.
bool fill_batch(Batch& batch, ChunkProducer& producer, const std::atomic<bool>& stopped);

/// Runs the reader of the chunk's format, or gives the receiver the chunk's fault.
void read_chunk(RecordSink& sink, const SourceFile& file, const Chunk& chunk,
                const RecordSink::Receiver& receiver);

/// The second stage, which reads and checks the games in a batch and has the job prepare an output
/// for each. Each thread has its own worker.
class Worker {
 public:
  /// A function that empties a batch whose outputs have grown too large. `open_event` is the index
  /// of the event that the worker is still reading.
  using CollectEarly = std::function<void(std::size_t open_event)>;

  /// The arguments must outlive the worker. A batch is collected early whenever its outputs hold
  /// more than `max_output_bytes`.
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
  /// Reads the chunk of the batch's event at index `event`, and prepares an output for each of its
  /// records.
  void process_chunk(Batch& batch, std::size_t event, const CollectEarly& collect_early);
  /// Has the job prepare the batch's next output, and calls `collect_early` if the outputs have
  /// grown too large.
  void prepare_output(Batch& batch, std::size_t event, const JobInput& checked,
                      const CollectEarly& collect_early);

  const CheckOptions& check_;
  const GameJob& job_;
  std::size_t max_output_bytes_;
  std::atomic<bool>& stopped_;
  RecordSink sink_;
  // What `collect_early` threw. `process` throws it again once the reader has returned.
  std::exception_ptr collecting_error_;
};

/// The third stage, which numbers the games and gives their outputs to the job in input order. It
/// also reports files and folders that hold no game.
class Collector {
 public:
  Collector(const ReadSettings& settings, const CheckOptions& check, GameJob& job)
      : wanted_games_(settings.games), sink_(check), job_(job) {}

  /// Gives the job every output that is in the batch so far, and finishes the events before index
  /// `open_event`. For a complete batch, pass `event_count`. Batches must come in input order.
  /// Returns false if the job wants to end the run.
  bool collect(Batch& batch, std::size_t open_event);

 private:
  /// Numbers one output and gives it to the job, unless the output is not wanted. Like the next two
  /// functions, it returns false if the job wants to end the run.
  bool deliver_output(const InputEvent& event, Batch::Prepared& prepared);
  /// Tells the job what an event means beyond its games, such as that a file was skipped.
  bool finish_event(const InputEvent& event);
  /// Gives the job a "no-game" error for a file or a folder.
  bool report_no_game(const SourceFile& file, Message message);

  /// The games to deliver from each file, if the user asked for some only.
  std::optional<GameNumbers> wanted_games_;
  // The collector needs its own sink, because a worker's sink may be in the middle of a chunk.
  RecordSink sink_;
  GameJob& job_;

  // The current file, and the number of its games so far. A file or an input "has output" once it
  // has given a game or an error. An input that ends without output is reported as holding no game.
  std::shared_ptr<const SourceFile> file_;
  std::uint64_t games_ = 0;
  bool file_has_output_ = false;
  std::optional<std::size_t> last_input_with_output_;
  // These two show whether `wanted_games_` has passed over every game of a folder or an archive.
  std::optional<std::size_t> last_input_with_wanted_game_;
  std::optional<std::size_t> last_input_with_other_game_;
};

/// Runs the three stages in turn on the caller's thread.
class SerialPipeline {
 public:
  /// The arguments must outlive the pipeline. Any thread may end the run by setting `stopped`. The
  /// pipeline sets it too, when the job asks to stop.
  SerialPipeline(ChunkProducer& producer, const ReadSettings& settings, const CheckOptions& check,
                 GameJob& job, std::atomic<bool>& stopped)
      : producer_(producer),
        stopped_(stopped),
        worker_(check, job, kMaxPendingOutputBytes / 4, stopped),
        collector_(settings, check, job) {}

  /// Takes one batch through all three stages. Returns false at the end of the input. An exception
  /// from the job or the input passes through, and `advance` must not be called again after that.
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
