// Several engines, each on a thread, that share the positions of the games given to them.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/game_analysis.hpp"

namespace xiangqi {

/// For one thread at a time.
class EnginePool {
 public:
  /// One game, which may be read once `await` says so.
  struct Order {
    GameAnalysis analysis;
    Message failure{};  ///< If so, the analysis is of no use.
    std::size_t tasks_left = 0;
  };
  struct Counts {
    std::uint64_t positions = 0;
    Evaluator::Mishaps mishaps;
  };

  /// Starts one engine, and throws as `Engine` does. The others start as work turns up.
  EnginePool(const EngineOptions& options, int engines);
  EnginePool(const EnginePool&) = delete;
  EnginePool& operator=(const EnginePool&) = delete;
  /// Waits for no search.
  ~EnginePool();

  /// For what its start has found.
  [[nodiscard]] const Evaluator& first() const { return evaluators_.front(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Counts counts() const;

  [[nodiscard]] std::shared_ptr<const Order> submit(GameAnalysis analysis);
  /// Whether the order is finished, after waiting that long at most.
  [[nodiscard]] bool await(const Order& order, std::chrono::milliseconds wait);

 private:
  struct Task {
    std::shared_ptr<Order> order;
    std::size_t index;
  };
  /// With the mutex held.
  void queue_pass(const std::shared_ptr<Order>& order, bool is_urgent);
  void work(Evaluator& evaluator) noexcept;

  std::size_t size_;
  std::atomic<bool> dismissed_ = false;
  EngineLaunch launch_;
  std::deque<Evaluator> evaluators_;
  std::vector<std::thread> threads_;

  mutable std::mutex mutex_;  // Guards this group, and each order but for its running tasks.
  std::condition_variable changed_;
  std::deque<Task> waiting_;
  std::size_t busy_ = 0;
  bool closing_ = false;
  Counts counts_;
  std::exception_ptr error_;
};

}  // namespace xiangqi
