#include "engine/pool.hpp"

#include <algorithm>
#include <utility>

namespace xiangqi {

EnginePool::EnginePool(const EngineOptions& options, int engines)
    : size_(static_cast<std::size_t>(std::clamp(engines, 1, 32))) {
  launch_ = evaluators_.emplace_back(options, &dismissed_).launch();
}

EnginePool::~EnginePool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    // Idle engines are given the time to quit.
    dismissed_ = busy_ > 0;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

EnginePool::Counts EnginePool::counts() const {
  const std::lock_guard lock(mutex_);
  return counts_;
}

void EnginePool::queue_pass(const std::shared_ptr<Order>& order, bool is_urgent) {
  order->tasks_left = order->analysis.tasks();
  auto place = is_urgent ? waiting_.begin() : waiting_.end();
  for (std::size_t index = 0; index < order->tasks_left; ++index)
    place = waiting_.insert(place, {order, index}) + 1;
}

std::shared_ptr<const EnginePool::Order> EnginePool::submit(GameAnalysis analysis) {
  const auto order = std::make_shared<Order>(Order{std::move(analysis)});
  const std::lock_guard lock(mutex_);
  queue_pass(order, false);
  while (threads_.size() < std::min(size_, busy_ + waiting_.size())) {
    if (evaluators_.size() == threads_.size()) evaluators_.emplace_back(launch_);
    threads_.emplace_back([this, &evaluator = evaluators_.back()] { work(evaluator); });
  }
  changed_.notify_all();
  return order;
}

bool EnginePool::await(const Order& order, std::chrono::milliseconds wait) {
  std::unique_lock lock(mutex_);
  const bool done = changed_.wait_for(lock, wait, [&] { return error_ || order.tasks_left == 0; });
  if (error_) std::rethrow_exception(error_);
  return done;
}

void EnginePool::work(Evaluator& evaluator) noexcept {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
    if (closing_) return;
    const Task task = std::move(waiting_.front());
    waiting_.pop_front();
    Order& order = *task.order;
    const bool is_wanted = order.failure.empty();
    ++busy_;
    lock.unlock();

    Message failure;
    std::exception_ptr error;
    std::size_t positions = 0;
    try {
      if (is_wanted) positions = order.analysis.run(task.index, evaluator);
    } catch (const EngineFailure& failed) {
      failure = failed.message();
    } catch (...) {
      error = std::current_exception();
    }

    lock.lock();
    --busy_;
    if (!error_) error_ = error;
    if (order.failure.empty()) order.failure = failure;
    if (--order.tasks_left == 0 && order.failure.empty() && !error_) {
      order.analysis.finish_pass();
      // A further pass comes before later games, which must wait for this one to be written.
      queue_pass(task.order, true);
    }
    const Evaluator::Mishaps mishaps = evaluator.take_mishaps();
    counts_.positions += positions;
    counts_.mishaps.restarts += mishaps.restarts;
    counts_.mishaps.cut_short += mishaps.cut_short;
    changed_.notify_all();
  }
}

}  // namespace xiangqi
