#include "engine/pool.hpp"

#include <algorithm>
#include <utility>

namespace xiangqi {

EnginePool::EnginePool(const EngineOptions& options, int engines)
    : size_(static_cast<std::size_t>(std::clamp(engines, 1, 32))), launch_(plan_launch(options)) {
  launch_.dismissed = &dismissed_;
  evaluators_.emplace_back(launch_).start();
  launch_ = first().launch();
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

std::shared_ptr<const EnginePool::Order> EnginePool::submit(const Position& start,
                                                            std::vector<Move> moves) {
  const auto order = std::make_shared<Order>(Order{start, std::move(moves)});
  if (!order->moves.empty()) order->evaluations.resize(order->moves.size() + 1);
  const std::lock_guard lock(mutex_);
  for (std::size_t first = 0; first < order->evaluations.size(); first += kStretch) {
    waiting_.push_back({order, first});
    ++order->stretches_left;
  }
  while (threads_.size() < std::min(size_, busy_ + waiting_.size())) {
    if (evaluators_.size() == threads_.size()) evaluators_.emplace_back(launch_);
    threads_.emplace_back([this, &evaluator = evaluators_.back()] { work(evaluator); });
  }
  changed_.notify_all();
  return order;
}

bool EnginePool::await(const Order& order, std::chrono::milliseconds wait) {
  std::unique_lock lock(mutex_);
  const bool done =
      changed_.wait_for(lock, wait, [&] { return error_ || order.stretches_left == 0; });
  if (error_) std::rethrow_exception(error_);
  return done;
}

void EnginePool::work(Evaluator& evaluator) noexcept {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
    if (closing_) return;
    const Stretch stretch = std::move(waiting_.front());
    waiting_.pop_front();
    Order& order = *stretch.order;
    const std::size_t count =
        order.failure.empty() ? std::min(kStretch, order.evaluations.size() - stretch.first) : 0;
    ++busy_;
    lock.unlock();

    Message failure;
    std::exception_ptr error;
    try {
      evaluator.evaluate(order.start, order.moves, stretch.first,
                         std::span(order.evaluations).subspan(stretch.first, count));
    } catch (const EngineFailure& failed) {
      failure = failed.message();
    } catch (...) {
      error = std::current_exception();
    }

    lock.lock();
    --busy_;
    --order.stretches_left;
    if (!error_) error_ = error;
    if (order.failure.empty()) order.failure = failure;
    const Evaluator::Mishaps mishaps = evaluator.take_mishaps();
    counts_.positions += failure.empty() ? count : 0;
    counts_.mishaps.restarts += mishaps.restarts;
    counts_.mishaps.cut_short += mishaps.cut_short;
    changed_.notify_all();
  }
}

}  // namespace xiangqi
