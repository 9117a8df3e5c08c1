// Letting other Python threads run while the library works.
#pragma once

#include <chrono>
#include <stdexcept>
#include <thread>
#include <utility>

#include "values.hpp"

namespace xiangqi::python {

/// For an object that works without the lock, on one thread at a time.
class InterpreterLock {
 public:
  /// Runs `work` without the lock. It must touch no Python object but through `held`.
  template <class Work>
  void released(Work&& work) {
    if (std::exchange(busy_, true)) throw std::runtime_error("the reader is already at work");
    state_ = PyEval_SaveThread();
    const Finally finally([this] {
      take_back();
      busy_ = false;
    });
    work();
  }

  /// Within `released`, and on its thread: runs `work` with the lock.
  template <class Work>
  void held(Work&& work) {
    take_back();
    const Finally finally([this] { state_ = PyEval_SaveThread(); });
    work();
  }

  /// Within `released`: runs Python's signal handlers now and then, and throws what they raise.
  void heed_signals() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return;
    next_look_ = now + std::chrono::milliseconds(50);
    held([] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
    });
  }

  /// Only with the lock.
  [[nodiscard]] bool busy() const { return busy_; }

 private:
  template <class Action>
  class Finally {
   public:
    explicit Finally(Action action) : action_(std::move(action)) {}
    Finally(const Finally&) = delete;
    Finally& operator=(const Finally&) = delete;
    ~Finally() { action_(); }

   private:
    Action action_;
  };

  void take_back() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // An interpreter that is ending unwinds a daemon thread's stack from here, which would abort
      // the process. Python 3.14 makes such a thread wait for ever, and so do we.
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* state_ = nullptr;
  bool busy_ = false;
  std::chrono::steady_clock::time_point next_look_;
};

}  // namespace xiangqi::python
