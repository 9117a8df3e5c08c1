// The limit on a search's work.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

namespace xiangqi {

/// Counts the positions that searches visit, and stops them at a limit. The limit is not on time,
/// so that an answer is the same on every machine.
class NodeBudget {
 public:
  /// A function that is called now and then with the number of nodes so far, and that ends all
  /// searches by returning false.
  using Observer = std::function<bool(std::uint64_t)>;

  explicit NodeBudget(std::uint64_t nodes, Observer observer = {})
      : limit_(nodes), observer_(std::move(observer)) {}

  /// Counts one node. Returns false if the budget is used up.
  [[nodiscard]] bool spend() {
    constexpr std::uint64_t kNodesBetweenCalls = 1U << 16U;
    if (spent_ % kNodesBetweenCalls == kNodesBetweenCalls - 1 && observer_ && !was_stopped_)
      was_stopped_ = !observer_(spent_);
    is_used_up_ = spent_ >= limit_ || was_stopped_;
    spent_ += is_used_up_ ? 0 : 1;
    return !is_used_up_;
  }
  /// Allows this many nodes from now on, in place of what was left.
  void renew(std::uint64_t nodes) {
    limit_ = spent_ + std::min(nodes, ~spent_);
    is_used_up_ = was_stopped_;
  }

  /// Whether `spend` has refused a node since the budget was last renewed.
  [[nodiscard]] bool is_used_up() const { return is_used_up_; }
  /// Whether the observer has asked to stop.
  [[nodiscard]] bool was_stopped() const { return was_stopped_; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }

 private:
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
  bool is_used_up_ = false;
  bool was_stopped_ = false;
  Observer observer_;
};

}  // namespace xiangqi
