#include "io/pipeline.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <future>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "api/game_source.hpp"
#include "game/replay_stamp.hpp"
#include "io/walker.hpp"
#include "pipeline/stages.hpp"
#include "xiangqi/system.hpp"

namespace xiangqi {
namespace {

// Further threads would only wait for the serial stages, and each would hold buffers of its own.
constexpr int kMaxThreads = 32;

/// Runs the pipeline on several threads, which all repeat the same loop: fill a batch while holding
/// the producer's lock, process the batch without a lock, and collect it if it is the next in input
/// order. So no thread is reserved for a serial stage, and no thread waits while there is work and
/// memory for that work.
class ThreadedPipeline {
 public:
  ThreadedPipeline(ChunkProducer& producer, const ReadSettings& settings, const CheckOptions& check,
                   int threads, GameJob& job, std::atomic<bool>& stopped)
      : check_(check),
        job_(job),
        threads_(static_cast<std::size_t>(std::min(threads, kMaxThreads))),
        max_batches_(2 * threads_ + 2),
        stopped_(stopped),
        producer_(producer),
        collector_(settings, check, job) {}

  void run() {
    work();
    // A helper is started only under the producer's lock, and the producer has ended. So once we
    // have held that lock, `helpers_` can no longer grow.
    { const std::lock_guard lock(producer_mutex_); }
    for (std::thread& helper : helpers_) helper.join();
    if (error_) std::rethrow_exception(error_);
  }

 private:
  /// The loop that each thread runs until the input ends or the run is stopped.
  void work() noexcept {
    try {
      Worker worker(check_, job_, kMaxPendingOutputBytes / max_batches_, stopped_);
      while (std::unique_ptr<Batch> batch = acquire()) {
        if (!fill(*batch)) return release(std::move(batch));
        worker.process(*batch, [&](std::size_t open_event) { deliver_early(*batch, open_event); });
        deliver(std::move(batch));
      }
      // A caller that sets `stopped_` from outside cannot notify `changed_`, so wake the waiting
      // threads here.
      stop(nullptr);
    } catch (...) {
      stop(std::current_exception());
    }
  }

  /// Ends the run and wakes all threads. `run` will throw the first error that is not null.
  void stop(std::exception_ptr error) {
    const std::lock_guard lock(mutex_);
    if (!error_) error_ = std::move(error);
    stopped_ = true;
    changed_.notify_all();
  }

  /// Returns an unused batch, or null if the run was stopped. It waits while too many batches are
  /// in flight, which limits memory.
  std::unique_ptr<Batch> acquire() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stopped_ || batches_in_flight_ < max_batches_; });
    if (stopped_) return nullptr;
    ++batches_in_flight_;
    if (free_batches_.empty()) return std::make_unique<Batch>();
    std::unique_ptr<Batch> batch = std::move(free_batches_.back());
    free_batches_.pop_back();
    return batch;
  }

  /// Gives back a batch that could not be filled, for reuse.
  void release(std::unique_ptr<Batch> batch) {
    const std::lock_guard lock(mutex_);
    free_batches_.push_back(std::move(batch));
    --batches_in_flight_;
    changed_.notify_all();
  }

  /// Fills and numbers a batch, perhaps starts another thread, and runs the producer's prefetch
  /// task. Returns false at the end of the input or of the run.
  bool fill(Batch& batch) {
    std::unique_lock lock(producer_mutex_);
    try {
      if (stopped_ || !fill_batch(batch, producer_, stopped_)) return false;
    } catch (...) {
      // Stop while the lock is still held. Otherwise another thread could use the failed producer,
      // and report its own failure in place of this one.
      stop(std::current_exception());
      return false;
    }
    // Threads are started only as work turns up, so that reading one small game starts no thread.
    if (batch.bytes_read > kBatchBytes / 2 * (helpers_.size() + 1) || next_sequence_ > 4)
      start_helper();
    batch.sequence = next_sequence_++;
    const std::function<void()> prefetch = producer_.prefetch_task();
    lock.unlock();
    if (prefetch) prefetch();
    return true;
  }

  /// Starts one more thread that runs `work`, unless the limit is reached or the run is stopped.
  void start_helper() {
    if (helpers_.size() + 1 >= threads_ || stopped_ || out_of_threads_) return;
    try {
      helpers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      out_of_threads_ = true;
    }
  }

  /// Waits until an unfinished batch is the next in input order, and collects its outputs so far.
  /// This cannot deadlock: each earlier batch is finished or held by some thread, and the earliest
  /// batch never waits.
  void deliver_early(Batch& batch, std::size_t open_event) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return stopped_ || next_to_collect_ == batch.sequence; });
      if (stopped_) return;
    }
    if (!collector_.collect(batch, open_event)) stop(nullptr);
  }

  /// Hands in a finished batch. If it is the next in input order, this thread collects it, and also
  /// the finished batches that directly follow it.
  void deliver(std::unique_ptr<Batch> batch) {
    const std::uint64_t sequence = batch->sequence;
    std::unique_lock lock(mutex_);
    finished_.emplace(sequence, std::move(batch));
    while (auto due = finished_.extract(next_to_collect_)) {
      if (stopped_) return;
      lock.unlock();
      const bool go_on = collector_.collect(*due.mapped(), due.mapped()->event_count);
      lock.lock();
      ++next_to_collect_;
      if (!go_on) stopped_ = true;
      free_batches_.push_back(std::move(due.mapped()));
      --batches_in_flight_;
      changed_.notify_all();
    }
  }

  const CheckOptions& check_;
  GameJob& job_;
  std::size_t threads_;
  std::size_t max_batches_;
  std::atomic<bool>& stopped_;

  std::mutex producer_mutex_;  // Guards the members from here to the next blank line.
  ChunkProducer& producer_;
  std::uint64_t next_sequence_ = 0;
  std::vector<std::thread> helpers_;
  /// True once the system has refused to start a thread.
  bool out_of_threads_ = false;

  std::mutex mutex_;  // Guards the members from here to the next blank line.
  std::condition_variable changed_;
  std::size_t batches_in_flight_ = 0;
  std::vector<std::unique_ptr<Batch>> free_batches_;
  /// The processed batches that wait for their turn to be collected, by `Batch::sequence`.
  std::map<std::uint64_t, std::unique_ptr<Batch>> finished_;
  std::uint64_t next_to_collect_ = 0;
  std::exception_ptr error_;

  // Used only by the thread that holds the batch numbered `next_to_collect_`.
  Collector collector_;
};

}  // namespace

void run_pipeline(const InputOptions& input, const CheckOptions& check, int threads, GameJob& job,
                  std::atomic<bool>& stopped) {
  Walker walker(input, stopped);
  if (threads > 1) return ThreadedPipeline(walker, input, check, threads, job, stopped).run();
  SerialPipeline pipeline(walker, input, check, job, stopped);
  while (pipeline.advance()) {
  }
}

void run_pipeline(const InputOptions& input, const CheckOptions& check, int threads, GameJob& job) {
  std::atomic<bool> stopped = false;
  run_pipeline(input, check, threads, job, stopped);
}

void run_job(GameJob& job, const JobOptions& options, const ReadOptions& reading) {
  ReadPlan plan = plan_for(reading);
  check_notation(options.shown_notation);
  plan.check.shown_notation = options.shown_notation;
  plan.check.explain_rulings = options.explain_rulings;
  plan.check.for_drawing = options.for_drawing;
  plan.settings.games = options.games;
  plan.settings.keep_originals = options.keep_originals;
  const InputOptions input{plan.settings, options.paths, options.fen,
                           options.moves, nullptr,       options.passed_over};
  run_pipeline(input, plan.check, reading.threads > 0 ? reading.threads : available_cores(), job);
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto run_remaining = [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::future<void>> helpers;
  for (int helper = 1; helper < threads && std::cmp_less(helper, count); ++helper)
    helpers.push_back(std::async(std::launch::async, run_remaining));
  run_remaining();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace xiangqi
