// Releasing Python's global interpreter lock (GIL), so that other Python threads can run while the
// library works.
#pragma once

#include <chrono>
#include <stdexcept>
#include <thread>
#include <utility>

#include "values.hpp"

namespace xiangqi::python {

/// Releases and retakes the GIL for one object, which only one thread may use at a time.
class InterpreterLock {
 public:
  /// Runs `work` with the GIL released. `work` may touch Python objects only through `held`. Throws
  /// if another call is still running.
  template <class Work>
  void released(Work&& work) {
    if (std::exchange(busy_, true)) throw std::runtime_error("the reader is already at work");
    state_ = PyEval_SaveThread();
    const Finally finally([this] {
      reacquire();
      busy_ = false;
    });
    work();
  }

  /// Runs `work` with the GIL held. Call this only inside `released`, and on the same thread.
  template <class Work>
  void held(Work&& work) {
    reacquire();
    const Finally finally([this] { state_ = PyEval_SaveThread(); });
    work();
  }

  /// Runs Python's signal handlers, at most every 50 ms, and throws what they raise, such as
  /// `KeyboardInterrupt`. Call this only inside `released`.
  void check_signals() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_signal_check_) return;
    next_signal_check_ = now + std::chrono::milliseconds(50);
    held([] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
    });
  }

  /// Whether a call of `released` is running. The caller must hold the GIL.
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

  void reacquire() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // When the interpreter is shutting down, it ends a daemon thread by unwinding its stack from
      // here, which would abort the process. Python 3.14 makes such a thread wait for ever instead,
      // and so do we.
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* state_ = nullptr;
  bool busy_ = false;
  std::chrono::steady_clock::time_point next_signal_check_;
};

}  // namespace xiangqi::python
