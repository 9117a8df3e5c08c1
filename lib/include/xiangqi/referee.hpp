// How a game ends, by the rules of the World Xiangqi Federation or of the Chinese association.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/message.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {

enum class Result : std::uint8_t { kUnknown, kRedWins, kBlackWins, kDraw };

/// "*", "1-0", "0-1" or "1/2-1/2".
[[nodiscard]] std::string_view name(Result result);

enum class Reason : std::uint8_t {
  kCheckmate,
  kStalemate,
  kDeadPosition,
  kRepetition,  ///< A draw, except early in a game under `RuleSet::kCxa2020`.
  kPerpetualCheck,
  kPerpetualChase,
  kMoveLimit,
  kPerpetualMateThreat,  ///< Only under the Chinese rules.
  /// A mixture of checks, threats of mate and chases. Only under the Chinese rules.
  kPerpetualAttack,
};

/// The name that scripts see, such as "perpetual-chase".
[[nodiscard]] std::string_view name(Reason reason);

enum class RuleSet : std::uint8_t {
  kWxf,
  kNone,  ///< Only checkmate and stalemate end a game.
  kCxa,   ///< The rules of the Chinese Xiangqi Association, in the edition of 2011.
  kCxa2020,
};

/// "wxf", "none", "cxa" or "cxa2020".
[[nodiscard]] std::string_view name(RuleSet rules);
[[nodiscard]] std::optional<RuleSet> rule_set_named(std::string_view text);

/// The referee's decision that the game ends at some position.
struct Ruling {
  int ply = 0;  ///< How many plies have been played when the ruling applies.
  Reason reason = Reason::kCheckmate;
  Result result = Result::kUnknown;
  std::string why;  ///< A sentence that names the pieces.
  Message data{};   ///< The same explanation as `why`, for any language.
  RuleSet rules = RuleSet::kWxf;
  /// False if an arbiter might rule otherwise, because the rules leave a point open or a search for
  /// threats reached its limit.
  bool certain = true;
  Message doubt{};  ///< Why the ruling is not certain; empty if it is.
};

[[nodiscard]] constexpr int default_move_limit(RuleSet rules) {
  return rules == RuleSet::kCxa || rules == RuleSet::kCxa2020 ? 120 : 100;
}

struct RefereeSettings {
  RuleSet rules = RuleSet::kWxf;
  int repetitions = 4;  ///< How often a position must occur before it is ruled on; at least 2.
  /// The number of plies without a capture that draws the game; 0 for no limit. The default depends
  /// on the rules that the settings are constructed with, as in `{RuleSet::kCxa}`. Assigning
  /// `rules` later does not change it.
  int move_limit = default_move_limit(rules);
};

/// Follows one game, a move at a time. Play may go on after any ruling but checkmate and stalemate.
class Referee {
 public:
  explicit Referee(const Position& start = {}, const RefereeSettings& settings = {});
  Referee(const Referee& other);
  /// A referee that was moved from may only be assigned to or destroyed.
  Referee(Referee&& other) noexcept;
  Referee& operator=(const Referee& other);
  Referee& operator=(Referee&& other) noexcept;
  ~Referee();

  /// Makes the move, or refuses it and changes nothing.
  [[nodiscard]] std::optional<Refusal> play(Move move);
  /// Takes back the last move and returns it; nothing at the start.
  std::optional<Move> undo();
  [[nodiscard]] const Position& position() const;
  /// The moves that lead from the start to the present position.
  [[nodiscard]] const std::vector<Move>& moves() const;
  /// The ruling on the present position, if there is one.
  [[nodiscard]] std::optional<Ruling> ruling() const;
  /// A sentence for each move of the repetition, which says what that move does. The oldest move
  /// comes first, and the move just played comes last. The list is empty unless the present
  /// position is ruled on as a repetition.
  [[nodiscard]] std::vector<std::string> explain_repetition() const;
  /// `explain_repetition` as messages, for any language.
  [[nodiscard]] std::vector<Message> repetition_messages() const;
  /// Like the function above, but the moves that prove a threat are in this notation, and not in
  /// UCI.
  [[nodiscard]] std::vector<Message> repetition_messages(Notation notation) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace xiangqi
