// Verdicts and their explanations: the endings on which all rule sets agree, and the interface
// through which each rule set decides a repetition.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "messages/sentence.hpp"
#include "rules/board.hpp"
#include "xiangqi/referee.hpp"

namespace xiangqi {

/// How badly a side offends in a repetition under the WXF rules, from least to worst. "Idle" means
/// that it neither checks on every move nor chases one piece on every move.
enum class WxfGrade : std::uint8_t { kIdle, kChase, kCheck };

/// What one side does on all its moves of a repeated stretch, under the WXF rules.
struct WxfConduct {
  WxfGrade grade = WxfGrade::kIdle;
  Point victim;  ///< For a chase: where the chased piece stands now.
};

/// The decision that a game has ended, and how. Unlike a `Ruling` it has no explanation, which
/// takes longer to work out than the decision itself.
struct Verdict {
  Reason reason = Reason::kCheckmate;
  Result result = Result::kUnknown;
  int stretch = 0;      ///< For a repetition: the number of plies that are judged.
  int occurrences = 0;  ///< For a repetition: how often the position occurs in those plies.
  std::array<WxfConduct, 2> conduct{};  ///< For a repetition under the WXF's rules, by side.
  bool is_early = false;  ///< For a repetition under the Chinese rules: within the first 25 moves.
};

/// The result of a game that this side loses.
constexpr Result loss_for(Side side) {
  return side == Side::kRed ? Result::kBlackWins : Result::kRedWins;
}

/// The "stretch" that is judged in a repetition: the last plies of a game, from an earlier
/// occurrence of the present position up to now.
struct RepeatedStretch {
  const Position& position;
  /// All the moves since the last capture. The stretch is the last `plies` of them.
  std::span<const Move> quiet_moves;
  int plies;
  int occurrences;
  /// False for a composed position, which is numbered 1 although it is no game's first move.
  bool has_true_move_number;
};

/// The explanation of a verdict.
struct VerdictExplanation {
  Message why;
  /// Why an arbiter might rule otherwise. Empty if the ruling is certain.
  Message doubt{};
};

/// What a rule set has to provide: who is to blame for a repetition, and why.
class RepetitionRules {
 public:
  RepetitionRules() = default;
  RepetitionRules(const RepetitionRules&) = delete;
  RepetitionRules& operator=(const RepetitionRules&) = delete;
  virtual ~RepetitionRules() = default;

  [[nodiscard]] virtual RuleSet rule_set() const = 0;

  /// Decides a repetition. Until the next `forget`, each call's `quiet_moves` extend those of the
  /// previous call. An implementation should keep what it has learnt about each move, because a
  /// game can repeat itself for 100,000 plies.
  [[nodiscard]] virtual Verdict grade(const RepeatedStretch& stretch) = 0;
  /// Discards what `grade` has kept. It is called after a capture, and for a new game.
  virtual void forget() = 0;

  // Explains a verdict that `grade` gave on this position. `moves` are the moves of the stretch.
  [[nodiscard]] virtual VerdictExplanation explain_repeated_stretch(
      const Verdict& verdict, const Position& position, std::span<const Move> moves) const = 0;
  /// Explains what each move of the stretch does, oldest first. `position` is the one after them.
  [[nodiscard]] virtual std::vector<Message> explain_moves(const Position& position,
                                                           std::span<const Move> moves,
                                                           Notation notation) const = 0;
};

/// Makes the repetition rules of a rule set. Returns null for `RuleSet::kNone`.
[[nodiscard]] std::unique_ptr<RepetitionRules> repetition_rules(RuleSet rules);

/// An explanation looks only at about this many of the latest plies to name the offending pieces,
/// so that a very long stretch takes no longer to explain.
inline constexpr std::size_t kPliesExamined = 24;

/// The verdict if the side to move has no legal move: checkmate or stalemate. Both lose in xiangqi.
[[nodiscard]] std::optional<Verdict> forced_ending(const Position& position);
/// Counts the chariots, horses and soldiers of both sides. While there is one, no position is dead.
[[nodiscard]] int count_mating_pieces(const Position& position);
/// Whether neither side has the pieces to win.
[[nodiscard]] bool is_dead(const Position& position);

/// Adds the explanation to a verdict. `moves` are all the moves that led to `position`. `rules` may
/// be null unless the verdict is on a repetition.
[[nodiscard]] Ruling make_ruling(const Verdict& verdict, const Position& position,
                                 std::span<const Move> moves, const RepetitionRules* rules);

/// The rule set that `rules` implements, or `RuleSet::kNone` for null.
[[nodiscard]] inline RuleSet rule_set_of(const RepetitionRules* rules) {
  return rules != nullptr ? rules->rule_set() : RuleSet::kNone;
}

/// A note in brackets for the end of a sentence, such as " (WXF rules)". It names the rules that
/// the ruling follows, and any doubt about it. It is empty under `RuleSet::kNone`.
[[nodiscard]] Message rules_citation(const Ruling& ruling);
/// The ruling's explanation, followed by `rules_citation`.
[[nodiscard]] Message explanation_with_citation(const Ruling& ruling);

/// Describes the pieces on the points without their colour, for a sentence that has named the side.
[[nodiscard]] List<PlacedPiece> pieces_of_one_side(const Board& board,
                                                   const std::vector<Point>& points);

}  // namespace xiangqi
