// One run of an engine's process, from the handshake until the engine quits.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "engine/channel.hpp"
#include "engine/protocol.hpp"

namespace xiangqi {

/// How to start an engine, including what was detected when it was first started.
struct EngineLaunch {
  EngineOptions options;
  Path program{};
  Path folder{};  ///< The engine's working directory, or empty to inherit this process's.
  const std::atomic<bool>* cancelled = nullptr;
  /// The factor that converts the engine's own scores to the scale of scale.hpp.
  double centipawns_per_point = 1;
  /// True if the engine reported a depth above 1 during calibration, so that a depth of 1 means an
  /// early stop.
  bool reports_depth = false;
};

/// A conversation with a running engine. Its functions throw `EngineFailure`, after which the
/// session cannot be used.
class EngineSession {
 public:
  /// Starts the engine and performs the handshake. The detected protocol is stored in `launch`,
  /// which must outlive the session.
  explicit EngineSession(EngineLaunch& launch);
  /// Sets the engine's options, and detects whether it counts ranks from 0 or from 1.
  void prepare();
  void quit() noexcept { channel_->quit(); }
  /// Throws `EngineFailure` with this message and the engine's recent output.
  [[noreturn]] void fail(const Message& why) const { channel_->fail(why); }

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The engine's own spelling of an option's name, or nothing if the engine did not declare the
  /// option.
  [[nodiscard]] std::optional<std::string> find_option(std::string_view option) const;
  /// `kUci` if the engine counts ranks from 0, and `kUci1` if it counts them from 1.
  [[nodiscard]] Notation ranks() const { return ranks_; }

  /// Tells the engine to discard what it has learnt in earlier searches.
  void reset_search_state();
  struct SearchOutcome {
    SearchReport report;
    /// True if the engine showed no progress, but answered when told to stop.
    bool cut_short = false;
  };
  [[nodiscard]] SearchOutcome search(const Position& position, const SearchEffort& effort,
                                     std::optional<Move> excluded = {});

 private:
  using Duration = EngineChannel::Duration;

  /// Starts a new process of the engine, and sends it "uci" or "ucci".
  void start_handshake(EngineProtocol protocol);
  /// Records the engine's name and options until "uciok" or "ucciok" shows its protocol. Returns
  /// nothing on a timeout.
  [[nodiscard]] std::optional<EngineProtocol> read_handshake(Duration wait);
  /// Sets an option only if the engine declared that option during the handshake.
  void set_if_listed(std::string_view option, std::string_view value);
  /// Sends "isready" and waits for "readyok". Throws `EngineTimeout` if that takes too long.
  void await_ready();
  /// Sets `ranks_` by a short test search. Throws `EngineFailure` if the engine's answer is no
  /// legal xiangqi move.
  void find_ranks();
  void start_search(const Position& position, const SearchEffort& effort,
                    std::optional<Move> excluded);

  const EngineLaunch& launch_;
  std::optional<EngineChannel> channel_;
  EngineProtocol protocol_ = EngineProtocol::kUci;
  Notation ranks_ = Notation::kUci;
  std::string name_;
  /// The names of the options that the engine declared.
  std::vector<std::string> options_;
};

}  // namespace xiangqi
