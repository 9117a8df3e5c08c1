// How a game ends, by the rules of the World Xiangqi Federation.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/position.hpp"

namespace xiangqi {

enum class Result : std::uint8_t { kUnknown, kRedWins, kBlackWins, kDraw };

/// "*", "1-0", "0-1" or "1/2-1/2".
[[nodiscard]] std::string_view name(Result result);

enum class Reason : std::uint8_t {
  kCheckmate,
  kStalemate,
  kDeadPosition,
  kRepetition,
  kPerpetualCheck,
  kPerpetualChase,
  kMoveLimit,
};

/// The name that scripts see, such as "perpetual-chase".
[[nodiscard]] std::string_view name(Reason reason);

struct Ruling {
  int ply = 0;  ///< Plies played when it applies.
  Reason reason = Reason::kCheckmate;
  Result result = Result::kUnknown;
  std::string why;  ///< A sentence that names the pieces.
};

enum class RuleSet : std::uint8_t {
  kWxf,
  kNone,  ///< Only checkmate and stalemate.
};

struct RefereeSettings {
  RuleSet rules = RuleSet::kWxf;
  int repetitions = 4;   ///< The occurrence of a position that is ruled on; at least 2.
  int move_limit = 100;  ///< Plies without a capture that draw; 0 for no limit.
};

/// Follows one game, a move at a time. Play may go on after any ruling but checkmate and stalemate.
class Referee {
 public:
  explicit Referee(const Position& start = {}, const RefereeSettings& settings = {});
  Referee(Referee&& other) noexcept;
  Referee& operator=(Referee&& other) noexcept;
  ~Referee();

  /// Makes the move, or refuses it and changes nothing.
  [[nodiscard]] std::optional<Refusal> play(Move move);
  [[nodiscard]] const Position& position() const;
  /// The ruling on the present position, if there is one.
  [[nodiscard]] std::optional<Ruling> ruling() const;
  /// What each move of the repeated stretch does, oldest first, the last being the move just
  /// played. Empty unless the present position is ruled on as a repetition.
  [[nodiscard]] std::vector<std::string> explain_repetition() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace xiangqi
