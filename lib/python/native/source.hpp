// Where `read` and `arrays` get their games.
#pragma once

#include <istream>
#include <memory>
#include <optional>

#include "interpreter_lock.hpp"

namespace xiangqi::python {

/// A stream of games from a path, bytes, a file object, or games that Python already has. The
/// library's own threads never call Python, so waiting for them to end cannot deadlock on the GIL.
class Source {
 public:
  /// `input` is a path as bytes if `is_path`. Otherwise it is the content as bytes, or a function
  /// that returns the next bytes of the content.
  Source(nb::object input, bool is_path, const nb::dict& options);
  /// Takes games that Python already has. `next_record` returns the next one, or None at the end.
  explicit Source(nb::callable next_record)
      : input_(std::move(next_record)), gives_records_(true) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source() = default;

  /// Reads a batch of games. Returns the list of games, and the exception that ended the batch or
  /// None. At the end of the input, the list is empty and there is no exception.
  [[nodiscard]] nb::tuple next_records();
  /// Ends the read. Any thread may call this, even while another thread is reading.
  void close();
  /// Leaks the reader on purpose, for the child of a fork. The child has none of the reader's
  /// threads, so closing the reader would wait for them for ever.
  void abandon() { static_cast<void>(reader_.release()); }

  /// Runs `work` without the interpreter lock. Throws if another call is still running.
  template <class Work>
  void run_without_gil(Work&& work) {
    lock_.released(std::forward<Work>(work));
  }
  /// Returns the next game, or `std::nullopt` at the end. Call this only inside `run_without_gil`.
  /// A file that cannot be read raises Python's `OSError`.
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
