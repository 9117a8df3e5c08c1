// What a rule set has to provide. Rule sets agree on mate and on dead positions, and differ in who
// is to blame for a repetition.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "xiangqi/referee.hpp"

namespace xiangqi {

/// In rising order of offence.
enum class Grade : std::uint8_t { kIdle, kChase, kCheck };

/// What one side does throughout a stretch.
struct Conduct {
  Grade grade = Grade::kIdle;
  Point victim;  ///< For a chase: where the chased piece stands now.
};

/// A ruling without its grounds, which cost more than the ruling.
struct Verdict {
  Reason reason = Reason::kCheckmate;
  Result result = Result::kUnknown;
  int stretch = 0;                   ///< For a repetition: the plies that are judged.
  int occurrences = 0;               ///< For a repetition: those that bound the stretch.
  std::array<Conduct, 2> conduct{};  ///< For a repetition under the WXF's rules, by side.
  bool is_early = false;  ///< For a repetition under the Chinese rules: within the first 25 moves.
};

constexpr Result loss_for(Side side) {
  return side == Side::kRed ? Result::kBlackWins : Result::kRedWins;
}

/// The last plies of a game, which began and ended in the same position.
struct RepeatedStretch {
  const Position& position;
  /// All the moves since the last capture. The stretch is the last `plies` of them.
  std::span<const Move> quiet_moves;
  int plies;
  int occurrences;
  bool has_true_move_number;  ///< A composed position is numbered 1, whatever came before it.
};

struct Grounds {
  Message why;
  Message doubt{};  ///< Empty if the ruling is certain.
};

class RepetitionRules {
 public:
  RepetitionRules() = default;
  RepetitionRules(const RepetitionRules&) = delete;
  RepetitionRules& operator=(const RepetitionRules&) = delete;
  virtual ~RepetitionRules() = default;

  [[nodiscard]] virtual RuleSet rule_set() const = 0;

  /// Until the next `forget`, each call's quiet moves go on from the last call's. So what was
  /// learnt about a move may be kept: a game can repeat itself for 100,000 plies.
  [[nodiscard]] virtual Verdict grade(const RepeatedStretch& stretch) = 0;
  virtual void forget() = 0;

  // These take the position that a verdict of `grade` is on, and the moves of its stretch.
  [[nodiscard]] virtual Grounds grounds(const Verdict& verdict, const Position& position,
                                        std::span<const Move> moves) const = 0;
  /// What each move does, oldest first.
  [[nodiscard]] virtual std::vector<Message> explain_moves(const Position& position,
                                                           std::span<const Move> moves,
                                                           Notation notation) const = 0;
};

/// Null for `RuleSet::kNone`. A new rule set is a folder beside wxf/, and a case here.
[[nodiscard]] std::unique_ptr<RepetitionRules> repetition_rules(RuleSet rules);

}  // namespace xiangqi
