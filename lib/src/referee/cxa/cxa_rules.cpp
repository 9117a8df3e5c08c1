#include "referee/cxa/cxa_rules.hpp"

#include "referee/cxa/grading.hpp"
#include "referee/cxa/grounds.hpp"
#include "referee/cxa/move_explanation.hpp"

namespace xiangqi {
namespace {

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

  [[nodiscard]] VerdictExplanation grounds(const Verdict& verdict, const Position& position,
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
