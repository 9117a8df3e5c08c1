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

// More would only wait for the serial stages, each with buffers of its own.
constexpr int kMostThreads = 32;

/// Every thread does the same round: it fills a batch while it holds the feeder, works through it
/// alone, and collects it if it is due. So no thread is set aside for a serial stage, and none
/// waits while there is work and room for it.
class ThreadedPipeline {
 public:
  ThreadedPipeline(Feeder& feeder, const ReadSettings& settings, const CheckOptions& check,
                   int threads, GameJob& job, std::atomic<bool>& stopped)
      : check_(check),
        job_(job),
        threads_(static_cast<std::size_t>(std::min(threads, kMostThreads))),
        most_batches_(2 * threads_ + 2),
        stopped_(stopped),
        feeder_(feeder),
        collector_(settings, check, job) {}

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
      Worker worker(check_, job_, kWaitingBytes / most_batches_, stopped_);
      while (std::unique_ptr<Batch> batch = acquire()) {
        if (!fill(*batch)) return release(std::move(batch));
        worker.process(*batch, [&](std::size_t open_step) { deliver_early(*batch, open_step); });
        deliver(std::move(batch));
      }
      // Whoever stopped the run from outside could not wake those who wait for their turn.
      stop(nullptr);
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
    std::unique_lock lock(feeder_mutex_);
    if (!fill_batch(batch, feeder_, stopped_)) return false;
    // Threads start only as work turns up, so that one small game pays for none.
    if (batch.bytes_read > kBatchBytes / 2 * (helpers_.size() + 1) || turns_given_ > 4)
      start_helper();
    batch.turn = turns_given_++;
    const std::function<void()> errand = feeder_.errand();
    lock.unlock();
    if (errand) errand();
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

  /// Waits for the batch's turn and collects what it has made. The batch that is due never waits,
  /// and every earlier one is in some thread's hands, so the turn comes.
  void deliver_early(Batch& batch, std::size_t open_step) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return stopped_ || turn_due_ == batch.turn; });
      if (stopped_) return;
    }
    if (!collector_.collect(batch, open_step)) stop(nullptr);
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
  GameJob& job_;
  std::size_t threads_;
  std::size_t most_batches_;
  std::atomic<bool>& stopped_;

  std::mutex feeder_mutex_;  // Guards this group.
  Feeder& feeder_;
  std::uint64_t turns_given_ = 0;
  std::vector<std::thread> helpers_;
  bool out_of_threads_ = false;

  std::mutex mutex_;  // Guards this group.
  std::condition_variable changed_;
  std::size_t under_way_ = 0;
  std::vector<std::unique_ptr<Batch>> spare_;
  std::map<std::uint64_t, std::unique_ptr<Batch>> finished_;
  std::uint64_t turn_due_ = 0;
  std::exception_ptr error_;

  Collector collector_;  // Used only by the thread that holds the batch that is due.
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
  plan.settings.game = options.game;
  plan.settings.keep_originals = options.keep_originals;
  const InputOptions input{plan.settings, options.paths, options.fen,
                           options.moves, nullptr,       options.passed_over};
  run_pipeline(input, plan.check, reading.threads > 0 ? reading.threads : available_cores(), job);
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::future<void>> helpers;
  for (int helper = 1; helper < threads && std::cmp_less(helper, count); ++helper)
    helpers.push_back(std::async(std::launch::async, take_turns));
  take_turns();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace xiangqi
