#include "io/pipeline.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <new>
#include <system_error>
#include <thread>
#include <utility>

#include "io/walker.hpp"
#include "messages/catalogue/files.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{96} << 10U;
constexpr std::size_t kBatchSteps = 256;
// A line of input can make a hundred times its size, so all batches share a bound on their output.
constexpr std::size_t kWaitingBytes = std::size_t{20} << 20U;
// What a product counts for besides its buffers, which bounds their number.
constexpr std::size_t kProductBytes = 512;
// More would only wait for the serial stages, each with buffers of its own.
constexpr int kMostThreads = 32;

/// Steps that one thread works through, and what it made of them. Its memory is reused.
struct Batch {
  struct Made {
    std::unique_ptr<Product> product;
    std::size_t step = 0;
    bool is_game = false;
    bool only_warns = false;  // About the file.
  };
  std::vector<InputStep> steps;
  std::size_t step_count = 0;
  std::vector<Made> made;
  std::size_t made_count = 0;
  std::size_t made_bytes = 0;
  std::size_t steps_collected = 0;
  std::uint64_t turn = 0;
  std::uint64_t bytes_read = 0;
};

void read_chunk(RecordSink& sink, const SourceFile& file, const Chunk& chunk,
                const RecordSink::Receiver& receiver) {
  const Format* const format = chunk.format != nullptr ? chunk.format : file.format;
  sink.read(chunk, format == nullptr ? "" : reported_name(*format),
            format == nullptr ? nullptr : format->read, receiver);
}

/// The ordered stage: it numbers games, and notices files and folders that hold none.
class Collector {
 public:
  Collector(const InputOptions& input, const CheckOptions& check, Job& job)
      : input_(input), sink_(check), job_(job) {}

  /// Takes all that the batch has made so far, and ends the steps before `open_step`.
  bool collect(Batch& batch, std::size_t open_step) {
    std::size_t next = 0;
    for (std::size_t& i = batch.steps_collected; i < batch.step_count; ++i) {
      const InputStep& step = batch.steps[i];
      for (; next < batch.made_count && batch.made[next].step == i; ++next) {
        if (!take(step, batch.made[next])) return false;
      }
      if (i == open_step) break;
      if (!end(step)) return false;
    }
    // Products that were not used this time hold memory that nothing counts.
    batch.made.resize(std::exchange(batch.made_count, 0));
    batch.made_bytes = 0;
    job_.pause(batch.bytes_read);
    return true;
  }

 private:
  bool take(const InputStep& step, Batch::Made& made) {
    if (step.file != file_) {
      file_ = step.file;
      games_ = 0;
      file_spoke_ = false;
    }
    // A large file of some other kind is no oversized game.
    const bool stranger = games_ == 0 && !file_->must_hold_game && step.chunk.fault_is_a_game &&
                          file_->format->is_catch_all;
    if (stranger) return true;
    const std::uint64_t number = made.is_game ? ++games_ : 0;
    if (!made.only_warns) {
      file_spoke_ = true;
      input_that_spoke_ = file_->input;
    }
    return (made.is_game && input_.game && number != *input_.game) ||
           job_.take(*file_, number, *made.product);
  }

  bool end(const InputStep& step) {
    const SourceFile& file = *step.file;
    const bool spoke = step.file == file_ && file_spoke_;
    switch (step.kind) {
      case InputStep::Kind::kChunk:
        if (step.chunk.fault && step.chunk.fault->code == Code::kUnsupportedFormat &&
            step.chunk.fault->severity == Severity::kWarning && file.format == nullptr)
          job_.take_skipped(file);
        return true;
      case InputStep::Kind::kSkipped: job_.take_skipped(file); return true;
      case InputStep::Kind::kUnreadable:
        file_ = step.file;
        games_ = 0;
        file_spoke_ = true;
        input_that_spoke_ = file.input;
        job_.take_unreadable(file, step.message);
        return true;
      case InputStep::Kind::kGroupEnd:
        return input_that_spoke_ == file.input || refuse(file, msg::kNoGameInAnyFile());
      case InputStep::Kind::kFileEnd: break;
    }
    if (spoke && input_.game && games_ > 0 && games_ < *input_.game && step.file->is_named) {
      return refuse(file, msg::kNoSuchGame(*input_.game, games_));
    }
    if (spoke) return true;
    if (file.must_hold_game) return refuse(file, msg::kNoGameInFile());
    job_.take_skipped(file);
    return true;
  }

  bool refuse(const SourceFile& file, Message message) {
    input_that_spoke_ = file.input;
    Chunk chunk;
    chunk.fault = make_diagnostic(Severity::kError, Code::kNoGame, std::move(message));
    const std::unique_ptr<Product> product = job_.make_product();
    read_chunk(sink_, file, chunk, [&](Record& record, bool) {
      job_.prepare({record, false, file, sink_}, *product);
    });
    return job_.take(file, 0, *product);
  }

  const InputOptions& input_;
  RecordSink sink_;
  Job& job_;
  std::shared_ptr<const SourceFile> file_;
  std::uint64_t games_ = 0;
  bool file_spoke_ = false;  // It gave a game or an error.
  std::optional<std::size_t> input_that_spoke_;
};

class Pipeline {
 public:
  Pipeline(const InputOptions& input, const CheckOptions& check, int threads, Job& job)
      : check_(check),
        job_(job),
        threads_(static_cast<std::size_t>(std::clamp(threads, 1, kMostThreads))),
        most_batches_(2 * threads_ + 2),
        feeder_(input, stopped_),
        collector_(input, check, job) {}

  void run() {
    work();
    // No thread is started after this: whoever starts one holds the feeder, which has ended.
    { const std::lock_guard lock(feeder_mutex_); }
    for (std::thread& helper : helpers_) helper.join();
    if (error_) std::rethrow_exception(error_);
  }

 private:
  void work() noexcept {
    try {
      RecordSink sink(check_);
      while (std::unique_ptr<Batch> batch = acquire()) {
        if (!fill(*batch)) return release(std::move(batch));
        process(*batch, sink);
        deliver(std::move(batch));
      }
    } catch (...) {
      stop(std::current_exception());
    }
  }

  void stop(std::exception_ptr error) {
    const std::lock_guard lock(mutex_);
    if (!error_) error_ = std::move(error);
    stopped_ = true;
    changed_.notify_all();
  }

  /// Waits until few enough batches are under way, which bounds memory.
  std::unique_ptr<Batch> acquire() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stopped_ || under_way_ < most_batches_; });
    if (stopped_) return nullptr;
    ++under_way_;
    if (spare_.empty()) return std::make_unique<Batch>();
    std::unique_ptr<Batch> batch = std::move(spare_.back());
    spare_.pop_back();
    return batch;
  }

  void release(std::unique_ptr<Batch> batch) {
    const std::lock_guard lock(mutex_);
    spare_.push_back(std::move(batch));
    --under_way_;
    changed_.notify_all();
  }

  bool fill(Batch& batch) {
    const std::lock_guard lock(feeder_mutex_);
    batch.step_count = batch.steps_collected = 0;
    std::size_t bytes = 0;
    while (bytes < kBatchBytes && batch.step_count < kBatchSteps && !stopped_) {
      if (batch.step_count == batch.steps.size()) batch.steps.emplace_back();
      InputStep& step = batch.steps[batch.step_count];
      if (batch.step_count > 0 && step.chunk.bytes.capacity() > kBatchBytes / 4)
        std::string().swap(step.chunk.bytes);
      std::string buffer = std::move(step.chunk.bytes);
      buffer.clear();
      step.chunk = {};
      step.chunk.bytes = std::move(buffer);
      if (!feeder_.next(step)) break;
      ++batch.step_count;
      bytes += step.chunk.bytes.size();
      if (feeder_.may_wait() || step.chunk.fault) break;
    }
    if (batch.step_count == 0) return false;
    batch.bytes_read = feeder_.bytes_read();
    // Threads start only as work turns up, so that one small game pays for none.
    if (batch.bytes_read > kBatchBytes / 2 * (helpers_.size() + 1) || turns_given_ > 4)
      start_helper();
    batch.turn = turns_given_++;
    return true;
  }

  void start_helper() {
    if (helpers_.size() + 1 >= threads_ || stopped_ || out_of_threads_) return;
    try {
      helpers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      out_of_threads_ = true;
    }
  }

  void process(Batch& batch, RecordSink& sink) {
    for (std::size_t i = 0; i < batch.step_count && !stopped_; ++i) {
      InputStep& step = batch.steps[i];
      if (step.kind != InputStep::Kind::kChunk) continue;
      const SourceFile& file = *step.file;
      const Chunk& chunk = step.chunk;
      bool convinced = chunk.must_hold_game || chunk.fault || !chunk.state.first_game;
      // If a later game convinces, those that were passed over before it must be read again.
      bool passed_over = false;
      const RecordSink::Receiver receive = [&](Record& record, bool is_game) {
        convinced = convinced || is_convincing(record);
        passed_over = passed_over || !convinced;
        if (!passed_over && !stopped_) make(batch, i, {record, is_game, file, sink});
      };
      try {
        read_chunk(sink, file, chunk, receive);
        if (std::exchange(passed_over, false) && convinced) read_chunk(sink, file, chunk, receive);
      } catch (const std::bad_alloc&) {
        convinced = true;
        passed_over = false;
        sink = RecordSink(check_);
        step.chunk.fault =
            make_diagnostic(Severity::kError, Code::kLimitExceeded, msg::kNoMemoryForGame());
        read_chunk(sink, file, step.chunk, receive);
      }
    }
  }

  void make(Batch& batch, std::size_t step, const CheckedRecord& found) {
    if (batch.made_count == batch.made.size()) batch.made.push_back({job_.make_product()});
    Batch::Made& made = batch.made[batch.made_count];
    made.step = step;
    made.is_game = found.is_game;
    made.only_warns = !found.is_game && is_sound(found.record);
    job_.prepare(found, *made.product);
    ++batch.made_count;
    batch.made_bytes += kProductBytes + made.product->bytes();
    if (batch.made_bytes > kWaitingBytes / most_batches_) deliver_early(batch, step);
  }

  /// Waits for the batch's turn and collects what it has made. The batch that is due never waits,
  /// and every earlier one is in some thread's hands, so the turn comes.
  void deliver_early(Batch& batch, std::size_t open_step) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return stopped_ || turn_due_ == batch.turn; });
      if (stopped_) return;
    }
    // A reader is still at work below us, and must not take the job's failure for its own.
    try {
      if (!collector_.collect(batch, open_step)) stop(nullptr);
    } catch (...) {
      stop(std::current_exception());
    }
  }

  /// Whoever finishes the batch that is due collects it and all that wait behind it.
  void deliver(std::unique_ptr<Batch> batch) {
    const std::uint64_t turn = batch->turn;
    std::unique_lock lock(mutex_);
    finished_.emplace(turn, std::move(batch));
    while (auto due = finished_.extract(turn_due_)) {
      if (stopped_) return;
      lock.unlock();
      const bool go_on = collector_.collect(*due.mapped(), due.mapped()->step_count);
      lock.lock();
      ++turn_due_;
      if (!go_on) stopped_ = true;
      spare_.push_back(std::move(due.mapped()));
      --under_way_;
      changed_.notify_all();
    }
  }

  const CheckOptions& check_;
  Job& job_;
  std::size_t threads_;
  std::size_t most_batches_;
  std::atomic<bool> stopped_ = false;

  std::mutex feeder_mutex_;
  Walker feeder_;
  std::uint64_t turns_given_ = 0;
  std::vector<std::thread> helpers_;
  bool out_of_threads_ = false;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t under_way_ = 0;
  std::vector<std::unique_ptr<Batch>> spare_;
  std::map<std::uint64_t, std::unique_ptr<Batch>> finished_;
  std::uint64_t turn_due_ = 0;
  std::exception_ptr error_;

  Collector collector_;  // Used only by the thread that holds the batch that is due.
};

}  // namespace

void run_pipeline(const InputOptions& input, const CheckOptions& check, int threads, Job& job) {
  Pipeline(input, check, threads, job).run();
}

}  // namespace xiangqi
