#include "referee/ruling.hpp"

#include <cassert>
#include <stdexcept>

#include "messages/catalogue/rulings.hpp"
#include "referee/cxa/cxa_rules.hpp"
#include "referee/wxf/wxf_rules.hpp"
#include "rules/board.hpp"

namespace xiangqi {
namespace {

int count_for_both_sides(const Position& position, Kind kind) {
  return position.count({Side::kRed, kind}) + position.count({Side::kBlack, kind});
}

/// Says why neither side can win: no attacking piece is left, or only one cannon each, or one
/// cannon without a screen.
Message explain_dead_position(const Position& position) {
  const int red = position.count({Side::kRed, Kind::kCannon});
  const int black = position.count({Side::kBlack, Kind::kCannon});
  if (red + black == 0) return msg::kNoAttackers();
  if (red == black) return msg::kCannonEach();
  return msg::kCannonWithoutScreen(red > 0 ? Side::kRed : Side::kBlack);
}

/// Explains any verdict. `rules` is needed only for a repetition.
VerdictExplanation explain_any_verdict(const Verdict& verdict, const Position& position,
                                       std::span<const Move> moves, const RepetitionRules* rules) {
  const Side side = position.side_to_move();
  const PlacedPiece general{{side, Kind::kGeneral}, general_of(position.board(), side)};
  switch (verdict.reason) {
    case Reason::kCheckmate:
      return {msg::kCheckmate(general, pieces_of_one_side(position.board(), position.checkers()))};
    case Reason::kStalemate: return {msg::kStalemate(general, side)};
    case Reason::kDeadPosition: return {explain_dead_position(position)};
    case Reason::kMoveLimit: return {msg::kMoveLimit(position.quiet_plies())};
    default: break;
  }
  assert(rules != nullptr);
  return rules->explain_repeated_stretch(verdict, position, moves.last(ix(verdict.stretch)));
}

}  // namespace

int count_mating_pieces(const Position& position) {
  return count_for_both_sides(position, Kind::kChariot) +
         count_for_both_sides(position, Kind::kHorse) +
         count_for_both_sides(position, Kind::kSoldier);
}

std::optional<Verdict> forced_ending(const Position& position) {
  if (position.has_legal_move()) return std::nullopt;
  return Verdict{position.in_check() ? Reason::kCheckmate : Reason::kStalemate,
                 loss_for(position.side_to_move())};
}

bool is_dead(const Position& position) {
  if (count_mating_pieces(position) > 0) return false;
  // Only cannons are left to win with. To give mate a cannon needs a screen, and the enemy general
  // must be hemmed in by his own advisors.
  const int cannons = count_for_both_sides(position, Kind::kCannon);
  const int advisors = count_for_both_sides(position, Kind::kAdvisor);
  if (cannons == 0 || (cannons == 1 && advisors == 0)) return true;
  const Side armed = position.count({Side::kRed, Kind::kCannon}) > 0 ? Side::kRed : Side::kBlack;
  if (position.count({armed, Kind::kCannon}) > 1) return false;
  if (position.count({armed, Kind::kAdvisor}) + position.count({armed, Kind::kElephant}) > 0)
    return false;
  if (cannons == 1) return advisors == 1;
  return cannons == 2 && advisors + count_for_both_sides(position, Kind::kElephant) == 0;
}

Ruling make_ruling(const Verdict& verdict, const Position& position, std::span<const Move> moves,
                   const RepetitionRules* rules) {
  const auto [why, doubt] = explain_any_verdict(verdict, position, moves, rules);
  return {static_cast<int>(moves.size()),
          verdict.reason,
          verdict.result,
          why.text(),
          why,
          rule_set_of(rules),
          doubt.empty(),
          doubt};
}

Message rules_citation(const Ruling& ruling) {
  if (ruling.rules == RuleSet::kNone) return {};
  const Message rules = ruling.rules == RuleSet::kWxf   ? msg::kWxfRules()
                        : ruling.rules == RuleSet::kCxa ? msg::kCxaRules()
                                                        : msg::kCxa2020Rules();
  return ruling.doubt.empty() ? msg::kBasis(rules) : msg::kUncertainBasis(rules, ruling.doubt);
}

Message explanation_with_citation(const Ruling& ruling) {
  return msg::kGroundsAndBasis(ruling.data, rules_citation(ruling));
}

List<PlacedPiece> pieces_of_one_side(const Board& board, const std::vector<Point>& points) {
  List<PlacedPiece> pieces;
  pieces.reserve(points.size());
  for (const Point point : points) pieces.push_back(placed_piece(board, point, true));
  return pieces;
}

std::unique_ptr<RepetitionRules> repetition_rules(RuleSet rules) {
  switch (rules) {
    case RuleSet::kWxf: return wxf_rules();
    case RuleSet::kCxa: return cxa_rules(cxa::Edition::k2011);
    case RuleSet::kCxa2020: return cxa_rules(cxa::Edition::k2020);
    case RuleSet::kNone: return nullptr;
  }
  throw std::invalid_argument("there is no such rule set");
}

}  // namespace xiangqi
