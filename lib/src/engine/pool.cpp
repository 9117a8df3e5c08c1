// `EnginePool`: several engines, each on a thread, that share the positions of the queued games.
#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "engine/annotation.hpp"
#include "engine/game_analysis.hpp"
#include "game/replay_stamp.hpp"
#include "game/tree.hpp"
#include "xiangqi/analysis.hpp"

namespace xiangqi {

class EnginePool::Queue {
 public:
  Queue(const EngineOptions& options, int engines);
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;
  ~Queue();

  void submit(GameAnalysis analysis);
  bool wait_for_oldest(std::chrono::milliseconds wait);

 private:
  friend class EnginePool;

  struct QueuedGame {
    GameAnalysis analysis;
    /// Why the engine failed on this game. If it is set, the analysis is unusable.
    Message failure{};
    std::size_t tasks_left = 0;
  };
  struct Task {
    std::shared_ptr<QueuedGame> queued;
    std::size_t index;
  };
  /// Queues the tasks of a game's current pass, at the front if `is_urgent`. The mutex must be
  /// held.
  void queue_pass(const std::shared_ptr<QueuedGame>& queued, bool is_urgent);
  /// The loop of one engine's thread, which runs waiting tasks until the pool closes.
  void work(Evaluator& evaluator) noexcept;

  /// The most engines that may run at once.
  std::size_t size_;
  std::atomic<bool> cancelled_ = false;
  EngineLaunch launch_;
  Startup startup_;
  std::deque<Evaluator> evaluators_;
  std::vector<std::thread> threads_;
  std::deque<std::shared_ptr<QueuedGame>> games_;  // The submitted games, oldest first.

  // Guards the members below, and each queued game except for the positions that running tasks use.
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Task> waiting_;
  /// How many threads are running a task now.
  std::size_t busy_ = 0;
  bool closing_ = false;
  Counts counts_;
  std::exception_ptr error_;
};

EnginePool::Queue::Queue(const EngineOptions& options, int engines)
    : size_(static_cast<std::size_t>(std::clamp(engines, 1, 32))) {
  const Evaluator& first = evaluators_.emplace_back(options, &cancelled_);
  launch_ = first.launch();
  startup_ = {first.name(), launch_.options.program, launch_.program.text(),
              first.unknown_settings(), first.passed_over()};
}

EnginePool::Queue::~Queue() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    // Cancel only if some engine is searching. If all are idle, they get time to quit cleanly.
    cancelled_ = busy_ > 0;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void EnginePool::Queue::queue_pass(const std::shared_ptr<QueuedGame>& queued, bool is_urgent) {
  queued->tasks_left = queued->analysis.tasks();
  auto place = is_urgent ? waiting_.begin() : waiting_.end();
  for (std::size_t index = 0; index < queued->tasks_left; ++index)
    place = waiting_.insert(place, {queued, index}) + 1;
}

void EnginePool::Queue::submit(GameAnalysis analysis) {
  const auto queued = std::make_shared<QueuedGame>(QueuedGame{std::move(analysis)});
  const std::lock_guard lock(mutex_);
  queue_pass(queued, false);
  while (threads_.size() < std::min(size_, busy_ + waiting_.size())) {
    if (evaluators_.size() == threads_.size()) evaluators_.emplace_back(launch_);
    threads_.emplace_back([this, &evaluator = evaluators_.back()] { work(evaluator); });
  }
  changed_.notify_all();
  games_.push_back(queued);
}

bool EnginePool::Queue::wait_for_oldest(std::chrono::milliseconds wait) {
  if (games_.empty()) throw std::logic_error("no game is in the queue");
  const QueuedGame& queued = *games_.front();
  std::unique_lock lock(mutex_);
  const bool done = changed_.wait_for(lock, wait, [&] { return error_ || queued.tasks_left == 0; });
  if (error_) std::rethrow_exception(error_);
  return done;
}

void EnginePool::Queue::work(Evaluator& evaluator) noexcept {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
    if (closing_) return;
    const Task task = std::move(waiting_.front());
    waiting_.pop_front();
    QueuedGame& queued = *task.queued;
    const bool is_wanted = queued.failure.empty();
    ++busy_;
    lock.unlock();

    Message failure;
    std::exception_ptr error;
    std::size_t positions = 0;
    try {
      if (is_wanted) positions = queued.analysis.run(task.index, evaluator);
    } catch (const EngineFailure& failed) {
      failure = failed.message();
    } catch (...) {
      error = std::current_exception();
    }

    lock.lock();
    --busy_;
    if (!error_) error_ = error;
    if (queued.failure.empty()) queued.failure = failure;
    if (--queued.tasks_left == 0 && queued.failure.empty() && !error_) {
      queued.analysis.finish_pass();
      // The next pass goes ahead of later games, because their output must wait for this game.
      queue_pass(task.queued, true);
    }
    const Evaluator::IncidentCounts incidents = evaluator.take_incidents();
    counts_.positions += positions;
    counts_.restarts += incidents.restarts;
    counts_.cut_short += incidents.cut_short;
    changed_.notify_all();
  }
}

EnginePool::EnginePool(const EngineOptions& options, int engines)
    : queue_(std::make_unique<Queue>(options, engines)) {}

EnginePool::~EnginePool() = default;

const EnginePool::Startup& EnginePool::startup() const { return queue_->startup_; }
std::size_t EnginePool::size() const { return queue_->size_; }

EnginePool::Counts EnginePool::counts() const {
  const std::lock_guard lock(queue_->mutex_);
  return queue_->counts_;
}

void EnginePool::submit(const Game& game, const RefereeSettings& referee) {
  const ReplayedGame replayed(game);
  if ((*replayed).abandoned || !(*replayed).bad_moves.empty())
    throw std::invalid_argument("the game has a bad start or a bad move");
  queue_->submit({start_position(*replayed), main_line(*replayed), referee});
}

bool EnginePool::wait_for_oldest(std::chrono::milliseconds wait) {
  return queue_->wait_for_oldest(wait);
}

std::vector<JudgedMove> EnginePool::annotate_oldest(Game& game, Notation notation,
                                                    Language language) {
  while (!wait_for_oldest(std::chrono::seconds(1))) {
  }
  const std::shared_ptr<Queue::QueuedGame> oldest = std::move(queue_->games_.front());
  queue_->games_.pop_front();
  if (!oldest->failure.empty()) throw EngineFailure(oldest->failure);
  ensure_replayed(game);
  if (!oldest->analysis.matches(game)) throw std::invalid_argument("that is not the oldest game");
  std::vector<JudgedMove> judged = oldest->analysis.judged();
  annotate(game, judged, notation, language);
  return judged;
}

}  // namespace xiangqi
