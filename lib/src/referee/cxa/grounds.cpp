#include "referee/cxa/grounds.hpp"

#include <array>
#include <utility>

#include "messages/catalogue/cxa.hpp"
#include "messages/catalogue/rulings.hpp"
#include "referee/cxa/grading.hpp"
#include "referee/ruling.hpp"

namespace xiangqi::cxa {
namespace {

/// The move number of the ply that came `plies_ago` plies before the stretch's last ply.
int move_number(const StretchMoves& stretch, int plies_ago) {
  const int plies =
      2 * (stretch.position.move_number() - 1) + static_cast<int>(stretch.position.side_to_move());
  return (plies - 1 - plies_ago) / 2 + 1;
}

/// The kinds of piece with which the side gave check in the latest plies of the stretch.
List<Kind> checking_kinds(const StretchMoves& stretch, Side side) {
  std::array<bool, 8> checks{};
  for_each_ply(stretch, [&](const StretchPly& ply) {
    if (ply.side != side) return true;
    Board after = ply.before;
    shift(after, ply.move);
    for (const Point checker : attackers(after, side, general_of(after, opponent(side))))
      checks[ix(piece_on(after, checker).kind())] = true;
    return ix(ply.plies_ago) < kPliesExamined;
  });
  List<Kind> kinds;
  for (const Kind kind : kKinds) {
    if (checks[ix(kind)]) kinds.push_back(kind);
  }
  return kinds;
}

Message explain_attacks(const SideConduct& conduct, Side side, int first, int last) {
  switch (reason_for(conduct)) {
    case Reason::kPerpetualMateThreat: return msg::kAlwaysMateThreats(side, first, last);
    case Reason::kPerpetualChase: return msg::kAlwaysChases(side, first, last);
    default: break;
  }
  const auto [checks, mates, chases] = conduct.attacks;
  if (!chases) return msg::kChecksAndMateThreats(side, first, last);
  if (!mates) return msg::kChecksAndChases(side, first, last);
  return (checks ? msg::kAllAttacks : msg::kMateThreatsAndChases)(side, first, last);
}

Message explain_conduct(const StretchMoves& stretch, const SideConduct& conduct, Side side) {
  if (conduct.offence == Offence::kNone)
    return (conduct.search_ran_out ? msg::kNoAttackFound : msg::kIdleAtMove)(
        side, move_number(stretch, conduct.idle_plies_ago));
  const int last = move_number(stretch, side == stretch.position.side_to_move() ? 1 : 0);
  const int first = last - static_cast<int>(stretch.moves.size()) / 2 + 1;
  if (conduct.offence == Offence::kCheck)
    return msg::kPerpetualCheck(side, checking_kinds(stretch, side), first, last);
  return explain_attacks(conduct, side, first, last);
}

Message explain_conducts(const Verdict& verdict, const StretchMoves& stretch,
                         const BothSidesConduct& conducts, Edition edition) {
  const auto conduct_of = [&](Side side) {
    return explain_conduct(stretch, conducts[ix(side)], side);
  };
  if (const std::optional<Side> loser = loser_of(conducts)) {
    if (conducts[ix(*loser)].offence == Offence::kCheck) return conduct_of(*loser);
    const Side winner = opponent(*loser);
    const bool is_joint = conducts[ix(winner)].offence == Offence::kJointAttack;
    return msg::kWorseOffence(
        conduct_of(*loser), is_joint ? msg::kPartlyJoint(conduct_of(winner)) : conduct_of(winner));
  }
  const Message red = conduct_of(Side::kRed);
  const Message black = conduct_of(Side::kBlack);
  if (verdict.is_early && edition == Edition::k2020)
    return msg::kRedMustVary(verdict.occurrences, red, black);
  const Message draw =
      (conducts[0].offence == Offence::kNone ? msg::kNeitherAttacks : msg::kMutualOffence)(
          verdict.occurrences, red, black);
  return verdict.is_early ? msg::kRedMustVarySince2020(draw) : draw;
}

/// Each alternative interpretation, with the message that names the question that it answers
/// differently.
constexpr std::array kOpenQuestions{
    std::pair(Interpretation::kNoDrawingPost, &msg::kOpenDrawingPost),
    std::pair(Interpretation::kProtectorsArePinned, &msg::kOpenProtector),
    std::pair(Interpretation::kMoreNewThreats, &msg::kOpenNewness),
    std::pair(Interpretation::kFewerNewThreats, &msg::kOpenNewness),
    std::pair(Interpretation::kTwoAdvisorsBeatHorse, &msg::kOpenRate),
    std::pair(Interpretation::kLongerLines, &msg::kOpenDepth)};

bool ran_out(const BothSidesConduct& conducts) {
  return conducts[0].search_ran_out || conducts[1].search_ran_out;
}

/// Why the ruling is uncertain. Empty if every interpretation of the rule book gives the same
/// result.
Message find_doubt(const Verdict& verdict, const StretchMoves& stretch,
                   const BothSidesConduct& conducts, Labeller& labeller) {
  if (ran_out(conducts)) return msg::kSearchRanOut();
  for (const auto& [interpretation, open_question] : kOpenQuestions) {
    const BothSidesConduct other = grade_sides(stretch, labeller, interpretation);
    if (ran_out(other)) return msg::kSearchRanOut();
    const Result result = result_of(other, labeller.edition(), verdict.is_early);
    if (result != verdict.result) return msg::kOpenPoint((*open_question)(), result);
  }
  // A ruling that involves a joint chase is always uncertain. The rule book compares only chases of
  // similar victims, and whether a piece is needed for a chase is a matter of judgement.
  if (conducts[0].offence == Offence::kJointAttack || conducts[1].offence == Offence::kJointAttack)
    return msg::kOpenJointChase();
  return {};
}

}  // namespace

VerdictExplanation explain_verdict(const Verdict& verdict, const StretchMoves& stretch,
                                   const Labeller& grader) {
  Labeller labeller(&grader);
  labeller.begin_ruling();
  const BothSidesConduct conducts = grade_sides(stretch, labeller);
  return {explain_conducts(verdict, stretch, conducts, labeller.edition()),
          find_doubt(verdict, stretch, conducts, labeller)};
}

}  // namespace xiangqi::cxa
