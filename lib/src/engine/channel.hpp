// Exchanging lines of text with an engine's process, with timeouts.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "messages/failure.hpp"
#include "platform/child_process.hpp"
#include "xiangqi/analysis.hpp"

namespace xiangqi {

/// The public `EngineError`, with a `Message` that can be translated.
class EngineFailure : public EngineError, public Failure {
 public:
  explicit EngineFailure(const Message& why) : EngineError(why.text()), Failure(why) {}
};

/// The engine did not answer in time.
class EngineTimeout : public EngineFailure {
 public:
  using EngineFailure::EngineFailure;
};

/// Thrown from a wait for the engine once the analysis has been cancelled.
struct EngineCancelled : std::exception {};

/// A running engine process. Its functions throw `EngineFailure` if the process cannot be used.
class EngineChannel {
 public:
  using Duration = std::chrono::steady_clock::duration;

  /// Starts the program in `folder`. `name` identifies the engine in messages. `cancelled` may be
  /// null; otherwise setting it ends any wait.
  EngineChannel(std::string name, const Path& program, const Path& folder,
                const std::atomic<bool>* cancelled);

  void send(const std::string& command);
  /// The engine's next line, trimmed. Returns nothing if `waited()` reaches the deadline first.
  [[nodiscard]] std::optional<std::string> receive(Duration deadline);
  /// The total time spent waiting for the engine, by which deadlines are measured. It hardly
  /// advances while this process is suspended, so that a suspension causes no timeout.
  [[nodiscard]] Duration waited() const { return waited_; }
  /// Throws `EngineTimeout`, to report that the answer to the last command is overdue.
  [[noreturn]] void throw_timeout() const;
  [[noreturn]] void fail(const Message& why) const { throw EngineFailure(with_recent_output(why)); }
  /// Sends "quit" and waits briefly, so that the engine can close its files before it is killed.
  void quit() noexcept;

 private:
  /// Takes the next complete, non-empty line from `output_`, without waiting. An overlong line is
  /// discarded.
  [[nodiscard]] std::optional<std::string> take_line();
  /// Extends an error message with the engine's last remarks and its last lines on standard error.
  [[nodiscard]] Message with_recent_output(const Message& why) const;

  std::string name_;
  const std::atomic<bool>* cancelled_;
  std::optional<ChildProcess> process_;
  std::string output_;
  std::size_t taken_ = 0;  // How many bytes of `output_` have already been taken as lines.
  /// True while the rest of a line that was too long to keep is being discarded.
  bool in_overlong_line_ = false;
  /// True once the engine's output has ended.
  bool ended_ = false;
  Duration waited_{};
  std::chrono::steady_clock::time_point last_read_;

  // The remaining members are kept only for error messages.
  std::string last_command_;
  std::deque<std::string> remarks_;  // The engine's last lines that were not routine protocol.
  /// The most recent text from the engine's standard error.
  std::string errors_;
};

}  // namespace xiangqi
