#include "referee/cxa/cxa_rules.hpp"

#include <algorithm>

namespace xiangqi::cxa {
namespace {

/// Whether every move of the side in the stretch gives check.
bool always_checks(const StretchMoves& stretch, Side side) {
  return for_each_ply(stretch,
                      [&](const StretchPly& ply) { return ply.side != side || ply.gives_check; });
}

/// Labels the side's moves in the stretch, and grades its offence. One idle move clears the side.
SideConduct conduct_of(const StretchMoves& stretch, Side side, Labeller& labeller,
                       Interpretation interpretation) {
  SideConduct conduct;
  // One idle move clears the side. So first look through the latest plies for a general's answer to
  // a check, which is known to be idle without a search.
  constexpr std::size_t kPliesToPrecheck = 8;
  const StretchMoves latest{stretch.position,
                            stretch.moves.last(std::min(stretch.moves.size(), kPliesToPrecheck))};
  const auto may_attack = [&](const StretchPly& ply) {
    conduct.idle_plies_ago = ply.plies_ago;
    return ply.side != side || ply.gives_check || !general_answers_check(ply.before, ply.move);
  };
  if (!for_each_ply(latest, may_attack)) return conduct;

  const auto attacks = [&](const StretchPly& ply) {
    if (ply.side != side) return true;
    const LabelResult& labelled = labeller.label(ply, interpretation);
    if (labelled.label != MoveLabel::kIdle) return conduct.attacks[ix(labelled.label)] = true;
    conduct.idle_plies_ago = ply.plies_ago;
    conduct.search_ran_out = labelled.idle_reason == IdleReason::kSearchRanOut;
    return false;
  };
  if (for_each_ply(stretch, attacks)) conduct.offence = Offence::kAttack;
  return conduct;
}

/// Lowers the side's offence to `kJointAttack` if one of its chases is joint, or if a search for
/// that reaches its limit.
void lower_offence_if_joint_chase(const StretchMoves& stretch, Side side, Labeller& labeller,
                                  Interpretation interpretation, SideConduct& conduct) {
  for_each_ply(stretch, [&](const StretchPly& ply) {
    if (ply.side != side || labeller.label(ply, interpretation).label != MoveLabel::kChase)
      return true;
    const std::optional<bool> joint = labeller.is_joint(ply, interpretation);
    if (!joint.value_or(true)) return true;
    conduct.offence = Offence::kJointAttack;
    conduct.search_ran_out = !joint;
    return false;
  });
}

}  // namespace

BothSidesConduct grade_sides(const StretchMoves& stretch, Labeller& labeller,
                             Interpretation interpretation) {
  BothSidesConduct conducts;
  const auto either = [&](Offence offence) {
    return conducts[0].offence == offence || conducts[1].offence == offence;
  };
  for (const Side side : kSides) {
    if (always_checks(stretch, side)) conducts[ix(side)] = {Offence::kCheck, {true, false, false}};
  }
  if (either(Offence::kCheck)) return conducts;
  for (const Side side : kSides)
    conducts[ix(side)] = conduct_of(stretch, side, labeller, interpretation);
  if (either(Offence::kNone)) return conducts;
  for (const Side side : kSides)
    lower_offence_if_joint_chase(stretch, side, labeller, interpretation, conducts[ix(side)]);
  return conducts;
}

std::optional<Side> loser_of(const BothSidesConduct& conducts) {
  if (conducts[0].offence == conducts[1].offence) return std::nullopt;
  return conducts[0].offence > conducts[1].offence ? Side::kRed : Side::kBlack;
}

Result result_of(const BothSidesConduct& conducts, Edition edition, bool is_early) {
  if (const std::optional<Side> loser = loser_of(conducts)) return loss_for(*loser);
  return edition == Edition::k2020 && is_early ? loss_for(Side::kRed) : Result::kDraw;
}

Reason reason_for(const SideConduct& loser) {
  if (std::count(loser.attacks.begin(), loser.attacks.end(), true) > 1)
    return Reason::kPerpetualAttack;
  if (loser.attacks[ix(MoveLabel::kCheck)]) return Reason::kPerpetualCheck;
  return loser.attacks[ix(MoveLabel::kMate)] ? Reason::kPerpetualMateThreat
                                             : Reason::kPerpetualChase;
}

}  // namespace xiangqi::cxa

namespace xiangqi {
namespace {

/// Decides and explains repetitions by the rules of the Chinese Xiangqi Association.
class CxaRules : public RepetitionRules {
 public:
  explicit CxaRules(cxa::Edition edition) : labeller_(edition) {}

  [[nodiscard]] RuleSet rule_set() const override {
    return labeller_.edition() == cxa::Edition::k2020 ? RuleSet::kCxa2020 : RuleSet::kCxa;
  }

  Verdict grade(const RepeatedStretch& stretch) override {
    labeller_.begin_ruling();
    const cxa::BothSidesConduct conducts = cxa::grade_sides(
        {stretch.position, stretch.quiet_moves.last(ix(stretch.plies))}, labeller_);
    Verdict verdict{Reason::kRepetition, Result::kDraw, stretch.plies, stretch.occurrences};
    const int last_move =
        stretch.position.move_number() - (stretch.position.side_to_move() == Side::kRed ? 1 : 0);
    verdict.is_early = stretch.has_true_move_number && last_move <= cxa::kEarlyMoves;
    verdict.result = cxa::result_of(conducts, labeller_.edition(), verdict.is_early);
    if (const std::optional<Side> loser = cxa::loser_of(conducts))
      verdict.reason = cxa::reason_for(conducts[ix(*loser)]);
    return verdict;
  }

  void forget() override { labeller_ = cxa::Labeller(labeller_.edition()); }

  [[nodiscard]] VerdictExplanation explain_repeated_stretch(
      const Verdict& verdict, const Position& position,
      std::span<const Move> moves) const override {
    return cxa::explain_verdict(verdict, {position, moves}, labeller_);
  }
  [[nodiscard]] std::vector<Message> explain_moves(const Position& position,
                                                   std::span<const Move> moves,
                                                   Notation notation) const override {
    return cxa::explain_moves({position, moves}, notation, labeller_);
  }

 private:
  cxa::Labeller labeller_;
};

}  // namespace

std::unique_ptr<RepetitionRules> cxa_rules(cxa::Edition edition) {
  return std::make_unique<CxaRules>(edition);
}

}  // namespace xiangqi
