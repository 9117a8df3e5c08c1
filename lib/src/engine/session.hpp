// One run of an engine's program, from its greeting to its end.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "engine/channel.hpp"
#include "engine/protocol.hpp"

namespace xiangqi {

/// How to start an engine, with what earlier starts have shown.
struct EngineLaunch {
  EngineOptions options;
  Path program{};
  Path folder{};  ///< Its working directory; empty for ours.
  const std::atomic<bool>* dismissed = nullptr;
  double centipawns_per_point = 1;
  bool reports_depth = false;
};

/// All of it throws `EngineFailure`, after which the session is of no more use.
class EngineSession {
 public:
  /// Greets it, and notes the protocol in `launch`, which must outlive this.
  explicit EngineSession(EngineLaunch& launch);
  /// Sets its options, and finds how it counts ranks.
  void prepare();
  void quit() noexcept { channel_->quit(); }
  /// Throws the failure, with what the engine last said.
  [[noreturn]] void fail(const Message& why) const { channel_->fail(why); }

  [[nodiscard]] const std::string& name() const { return name_; }
  /// An option's name as the engine spells it, if it lists it.
  [[nodiscard]] std::optional<std::string> listed(std::string_view option) const;
  [[nodiscard]] Notation ranks() const { return ranks_; }

  /// Has it forget its earlier searches.
  void forget();
  struct Searched {
    SearchReport report;
    bool cut_short = false;  ///< It showed no progress, but answered when told to stop.
  };
  [[nodiscard]] Searched search(const Position& position, const Effort& effort,
                                std::optional<Move> barred = {});

 private:
  using Duration = EngineChannel::Duration;

  void start_and_say(EngineProtocol protocol);
  /// Notes its name and options until it says which protocol it speaks.
  [[nodiscard]] std::optional<EngineProtocol> hear_greeting(Duration wait);
  void set_if_listed(std::string_view option, std::string_view value);
  void await_ready();
  void find_ranks();
  void start_search(const Position& position, const Effort& effort, std::optional<Move> barred);

  const EngineLaunch& launch_;
  std::optional<EngineChannel> channel_;
  EngineProtocol protocol_ = EngineProtocol::kUci;
  Notation ranks_ = Notation::kUci;
  std::string name_;
  std::vector<std::string> options_;
};

}  // namespace xiangqi
