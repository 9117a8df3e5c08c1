// Where `read` and `arrays` get their games.
#pragma once

#include <istream>
#include <memory>
#include <optional>

#include "interpreter_lock.hpp"

namespace xiangqi::python {

/// No thread of the library ever calls Python, so ending a read cannot deadlock.
class Source {
 public:
  /// `input` is bytes that name a path or are the content, or a function that gives the next bytes.
  Source(nb::object input, bool is_path, const nb::dict& options);
  /// `next_record` is a function that gives a game that Python already has, or None.
  explicit Source(nb::callable next_record)
      : input_(std::move(next_record)), gives_records_(true) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source() = default;

  /// Some games, and the exception that came after them or None. At the end there is neither.
  [[nodiscard]] nb::tuple next_records();
  /// Any thread may call it.
  void close();
  /// In the child of a fork, which has none of the threads that closing would wait for.
  void abandon() { static_cast<void>(reader_.release()); }

  /// Runs `work` without the interpreter lock.
  template <class Work>
  void work_alone(Work&& work) {
    lock_.released(std::forward<Work>(work));
  }
  /// Only within `work_alone`. A file that cannot be read is Python's `OSError`.
  [[nodiscard]] std::optional<Game> next();

 private:
  InterpreterLock lock_;
  RefereeSettings settings_;
  nb::object input_;
  bool gives_records_ = false;
  std::unique_ptr<std::streambuf> buffer_;
  std::istream stream_{nullptr};
  std::unique_ptr<GameReader> reader_;
};

}  // namespace xiangqi::python
