// The parts of xiangqi/reading.hpp that need an operating system: paths, archives and threads. The
// rest is in api/reading.cpp.
#include "xiangqi/reading.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "api/game_source.hpp"
#include "api/source_opener.hpp"
#include "io/pipeline.hpp"
#include "io/walker.hpp"
#include "platform/system.hpp"

namespace xiangqi {
namespace {

/// Runs the pipeline on background threads. Games are passed to the caller's thread about a
/// mebibyte at a time, because waking that thread for each game would cost more than reading the
/// game. The games move through three queues:
///
///     the pipeline -> filling_ -> ready_ -> draining_ -> the caller
class ThreadedGameSource final : public GameSource {
 public:
  ThreadedGameSource(const ReadPlan& read_plan, InputOptions input, int threads)
      : GameSource(read_plan),
        input_(std::move(input)),
        runner_([this, threads] { run(threads); }) {}
  ThreadedGameSource(const ThreadedGameSource&) = delete;
  ThreadedGameSource& operator=(const ThreadedGameSource&) = delete;
  ~ThreadedGameSource() override {
    stop();
    runner_.join();
  }

  void stop() override {
    const std::lock_guard lock(mutex_);
    stopped_by_caller_ = true;
    pipeline_must_end_ = true;
    changed_.notify_all();
  }

 private:
  /// `filling_` is handed to the caller's thread once its games hold more memory than this.
  static constexpr std::size_t kFlushBytes = std::size_t{1} << 20U;

  void run(int threads) noexcept {
    std::exception_ptr error;
    try {
      run_pipeline(input_, plan().check, threads, *this, pipeline_must_end_);
    } catch (...) {
      error = std::current_exception();
    }
    flush_items();
    const std::lock_guard lock(mutex_);
    error_ = std::move(error);
    ended_ = true;
    changed_.notify_all();
  }

  bool deliver_game(Game& game) override {
    filling_bytes_ += memory_of(game);
    filling_.emplace_back(std::move(game));
    if (filling_bytes_ > kFlushBytes) flush_items();
    return !stopped_by_caller_;
  }

  void deliver_failure(Message why) override { filling_.emplace_back(std::move(why)); }

  void deliver_skipped(SkippedFile skipped) override { filling_.emplace_back(std::move(skipped)); }

  void pause(std::uint64_t /*bytes_read*/) override { flush_items(); }

  /// Moves the items in `filling_` to `ready_`. It first waits until the caller has emptied
  /// `ready_`, which limits memory.
  void flush_items() {
    if (filling_.empty()) return;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stopped_by_caller_ || ready_.empty(); });
    ready_.swap(filling_);
    filling_.clear();
    filling_bytes_ = 0;
    changed_.notify_all();
  }

  std::optional<Item> next_item() override {
    if (draining_.empty()) {
      std::unique_lock lock(mutex_);
      while (!changed_.wait_for(lock, std::chrono::milliseconds(50),
                                [&] { return stopped_by_caller_ || ended_ || !ready_.empty(); })) {
        lock.unlock();
        plan().while_waiting();
        lock.lock();
      }
      draining_.swap(ready_);
      changed_.notify_all();
      if (draining_.empty() && error_ && !stopped_by_caller_)
        std::rethrow_exception(std::exchange(error_, nullptr));
    }
    if (stopped_by_caller_ || draining_.empty()) return std::nullopt;
    std::optional<Item> item = std::move(draining_.front());
    draining_.pop_front();
    return item;
  }

  InputOptions input_;
  std::atomic<bool> stopped_by_caller_ = false;  // The caller has called `stop`.
  // The pipeline must end, because of `stop` or an error. After an error, the caller must still get
  // the queued games and the error.
  std::atomic<bool> pipeline_must_end_ = false;
  std::deque<Item> filling_;
  std::size_t filling_bytes_ = 0;
  std::deque<Item> draining_;

  std::mutex mutex_;  // Guards the members from here to the next blank line.
  std::condition_variable changed_;
  std::deque<Item> ready_;
  /// True once the pipeline has finished and has handed over its last items.
  bool ended_ = false;
  std::exception_ptr error_;

  // Declared last, because the thread starts at once and uses the other members.
  std::thread runner_;
};

/// Opens a path for reading games. If `source` is not null, the bytes come from it, and the path is
/// only its name.
std::unique_ptr<GameSource> open_input(const std::string& path, ByteSource* source,
                                       const ReadPlan& plan) {
  InputOptions input;
  static_cast<ReadSettings&>(input) = plan.settings;
  input.paths = {path};
  input.source = source;
  const int threads = plan.threads == 0 ? available_cores() : plan.threads;
  if (threads > 1) return std::make_unique<ThreadedGameSource>(plan, std::move(input), threads);
  return std::make_unique<SerialGameSource>(plan, [&](const std::atomic<bool>& stopped) {
    return std::make_unique<Walker>(input, stopped);
  });
}

}  // namespace

std::unique_ptr<GameSource> open_system_source(ByteSource& source, const ReadPlan& plan) {
  return open_input(plan.name, &source, plan);
}

void read_path(const std::string& path, const GameHandler& handler, const ReadOptions& options) {
  open_input(path, nullptr, plan_for(options))->for_each_game(handler);
}

GameReader GameReader::from_path(const std::string& path, const ReadOptions& options) {
  auto state = std::make_unique<State>();
  state->games = open_input(path, nullptr, plan_for(options));
  return GameReader(std::move(state));
}

}  // namespace xiangqi
