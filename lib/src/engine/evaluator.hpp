// Evaluations from an engine, which is started again whenever it fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/session.hpp"

namespace xiangqi {

/// A game's positions are searched in stretches, each with an engine that has forgotten all else.
/// So several engines can share a game, and the result does not depend on how many there are.
inline constexpr std::size_t kStretch = 16;

/// Checks the options and finds the program. Throws `EngineFailure` or `std::invalid_argument`.
[[nodiscard]] EngineLaunch plan_launch(const EngineOptions& options);

/// Its functions throw `EngineFailure` if a restart did not help, and may be called again.
class Evaluator {
 public:
  explicit Evaluator(EngineLaunch launch) : launch_(std::move(launch)) {}
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  ~Evaluator();

  /// The first start, which finds the protocol and the folder that it needs.
  void start();
  // What `start` has found.
  [[nodiscard]] const EngineLaunch& launch() const { return launch_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::vector<std::string>& unknown_settings() const { return unknown_; }

  /// Evaluates one stretch: `found[i]` is for the position after `first + i` of the legal moves.
  void evaluate(const Position& start, std::span<const Move> moves, std::size_t first,
                std::span<Evaluation> found);

  struct Mishaps {
    std::uint64_t restarts = 0;
    std::uint64_t cut_short = 0;
  };
  /// Those since the last call.
  [[nodiscard]] Mishaps take_mishaps() { return std::exchange(mishaps_, {}); }

 private:
  [[nodiscard]] EngineSession& session();
  [[nodiscard]] Evaluation ask(const Position& start, std::span<const Move> moves);
  /// Returns the score for the side to move, if it gave one. `line` is legal and not empty.
  [[nodiscard]] std::optional<Evaluation> search(const Position& start, std::span<const Move> moves,
                                                 const Position& reached, std::vector<Move>& line);

  EngineLaunch launch_;
  std::optional<EngineSession> session_;
  bool must_forget_ = true;
  std::string name_;
  std::vector<std::string> unknown_;
  Mishaps mishaps_;
};

}  // namespace xiangqi
