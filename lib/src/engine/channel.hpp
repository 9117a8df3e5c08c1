// Lines to and from an engine's process.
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

class EngineFailure : public EngineError, public Failure {
 public:
  explicit EngineFailure(const Message& why) : EngineError(why.text()), Failure(why) {}
};

class EngineSilence : public EngineFailure {
 public:
  using EngineFailure::EngineFailure;
};

/// Thrown out of any wait once the run is over.
struct EngineDismissed : std::exception {};

/// All of it throws `EngineFailure`.
class EngineChannel {
 public:
  using Duration = std::chrono::steady_clock::duration;

  /// `name` is for messages. `dismissed` may be null.
  EngineChannel(std::string name, const Path& program, const Path& folder,
                const std::atomic<bool>* dismissed);

  void send(const std::string& command);
  /// The next line, trimmed; nothing once `waited` has reached the deadline.
  [[nodiscard]] std::optional<std::string> receive(Duration deadline);
  /// The engine's clock: it runs while we wait for an answer, and stands while this process is
  /// suspended.
  [[nodiscard]] Duration waited() const { return waited_; }
  /// For when the answer to the last command is overdue.
  [[noreturn]] void give_up() const;
  [[noreturn]] void fail(const Message& why) const { throw EngineFailure(with_last_words(why)); }
  /// Lets it close its files before it is killed.
  void quit() noexcept;

 private:
  [[nodiscard]] std::optional<std::string> take_line();
  [[nodiscard]] Message with_last_words(const Message& why) const;

  std::string name_;
  const std::atomic<bool>* dismissed_;
  std::optional<ChildProcess> process_;
  std::string output_;
  std::size_t taken_ = 0;  // Of `output_`.
  bool in_endless_line_ = false;
  bool ended_ = false;
  Duration waited_{};
  std::chrono::steady_clock::time_point last_read_;

  // For messages.
  std::string last_command_;
  std::deque<std::string> remarks_;  // Its last lines that were no part of the protocol's routine.
  std::string errors_;
};

}  // namespace xiangqi
