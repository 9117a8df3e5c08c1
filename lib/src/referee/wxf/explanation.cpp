// The sentences that explain a ruling under the WXF rules, and each move of its repetition.
#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <utility>

#include "messages/catalogue/rulings.hpp"
#include "referee/ruling.hpp"
#include "referee/wxf/chase.hpp"
#include "referee/wxf/wxf_rules.hpp"
#include "rules/board.hpp"

namespace xiangqi {
namespace {

/// What one move of a stretch does.
struct MoveEffect {
  Side side = Side::kRed;
  Move move;
  Board after;
  /// The mover's pieces that give check after the move.
  std::vector<Point> checkers;
  /// The captures that the mover could make next. Empty if the move gives check.
  std::vector<Attack> attacks;
};

/// Calls `visit(effect)` for the moves that led to the position, newest first.
template <class Visit>
void for_each_effect(const Position& position, std::span<const Move> moves, Visit&& visit) {
  Board board = position.board();
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    MoveEffect effect{piece_on(board, move->to).side(), *move, board, {}, {}};
    const Side enemy = opponent(effect.side);
    if (general_is_attacked(board, enemy))
      effect.checkers = attackers(board, effect.side, general_of(board, enemy));
    unmove_piece(board, *move, Piece());
    if (effect.checkers.empty()) effect.attacks = attacks_after(board, *move);
    visit(effect);
  }
}

/// Says that an attack is a chase, or gives the `ChaseExcuse` for which it is not.
Message explain_attack(const Board& board, const Attack& attack) {
  const PlacedPiece attacker = placed_piece(board, attack.attacker, true);
  const PlacedPiece victim = placed_piece(board, attack.victim);
  const std::optional<Point> guard = protector(board, {attack.attacker, attack.victim});
  switch (attack.excuse) {
    case ChaseExcuse::kNone:
      return guard ? msg::kChaseOfChariot(attacker, victim)
                   : msg::kChaseOfUnprotected(attacker, victim);
    case ChaseExcuse::kGeneralOrSoldier: return msg::kAttackByGeneralOrSoldier(attacker, victim);
    case ChaseExcuse::kSoldierAtHome: return msg::kAttackOnSoldierAtHome(attacker, victim);
    case ChaseExcuse::kPinned: return msg::kAttackWhilePinned(attacker, victim);
    case ChaseExcuse::kOffer: return msg::kAttackAsOffer(attacker, victim);
    case ChaseExcuse::kNotNew: return msg::kAttackNotNew(attacker, victim);
    case ChaseExcuse::kShieldsChariot: return msg::kAttackAsParry(attacker, victim);
    case ChaseExcuse::kProtected: break;
  }
  assert(guard);
  const Point point = guard.value_or(Point());
  return msg::kAttackOnProtected(attacker, victim, placed_piece(board, point, true));
}

/// Whether an explanation should mention the attack. A harmless attack that was already there
/// before the move, by a piece that did not move, is left out.
bool is_worth_mentioning(const Attack& attack, Move move) {
  return attack.is_new || attack.attacker == move.to || attack.excuse == ChaseExcuse::kNone ||
         attack.excuse == ChaseExcuse::kNotNew || attack.excuse == ChaseExcuse::kShieldsChariot;
}

/// Says what one move does: it checks, it chases, or it is idle.
Message explain_effect(const MoveEffect& effect) {
  if (!effect.checkers.empty())
    return msg::kCheckingMove(pieces_of_one_side(effect.after, effect.checkers));
  std::vector<Attack> attacks = effect.attacks;
  const auto excused = std::stable_partition(
      attacks.begin(), attacks.end(),
      [](const Attack& attack) { return attack.excuse == ChaseExcuse::kNone; });
  List<Message> told;
  for (const Attack& attack : attacks) {
    if (is_worth_mentioning(attack, effect.move))
      told.push_back(explain_attack(effect.after, attack));
  }
  if (excused != attacks.begin()) return msg::kChasingMove(told);
  return told.empty() ? msg::kIdleMove() : msg::kIdleMoveWithAttacks(told);
}

/// Collects what one side's moves in a stretch have in common, and puts that into one sentence.
class SideSummary {
 public:
  SideSummary(Side side, WxfConduct conduct) : side_(side), conduct_(conduct) {}

  /// Must be called for the moves of both sides, newest first. The opponent's moves are needed to
  /// follow the chased piece back to where it stood.
  void add(const MoveEffect& effect) {
    if (effect.side != side_) {
      if (effect.move.to == conduct_.victim) conduct_.victim = effect.move.from;
      return;
    }
    for (const Point checker : effect.checkers) note_offender(effect.after, checker);
    bool chased = false;
    for (const Attack& attack : effect.attacks) {
      if (attack.excuse != ChaseExcuse::kNone) {
        if (attack.is_new && !excused_) excused_.emplace(effect.after, attack);
        continue;
      }
      chased = true;
      if (conduct_.grade != WxfGrade::kChase || attack.victim != conduct_.victim) continue;
      note_offender(effect.after, attack.attacker);
      victim_ = piece_on(effect.after, attack.victim).kind();
      unprotected_ = unprotected_ && !protector(effect.after, {attack.attacker, attack.victim});
    }
    checks_ = checks_ || !effect.checkers.empty();
    chases_ = chases_ || chased;
    idles_ = idles_ || (effect.checkers.empty() && !chased);
  }

  /// The sentence on the side's conduct from move number `first_move` to `last_move`.
  [[nodiscard]] Message explain(int first_move, int last_move) const {
    if (conduct_.grade == WxfGrade::kIdle) return explain_idleness();
    List<Kind> kinds;
    for (const Kind kind : kKinds) {
      if (offenders_[ix(kind)]) kinds.push_back(kind);
    }
    if (conduct_.grade == WxfGrade::kCheck)
      return msg::kPerpetualCheck(side_, kinds, first_move, last_move);
    const Side enemy = opponent(side_);
    return unprotected_
               ? msg::kPerpetualChaseOfUnprotected(side_, kinds, enemy, victim_, first_move,
                                                   last_move)
               : msg::kPerpetualChase(side_, kinds, {enemy, victim_}, first_move, last_move);
  }

 private:
  /// Records the kind of the piece on the point as one that checked or chased.
  void note_offender(const Board& board, Point point) {
    offenders_[ix(piece_on(board, point).kind())] = true;
  }

  /// Explains why the side's moves are neither a perpetual check nor a perpetual chase.
  [[nodiscard]] Message explain_idleness() const {
    if (checks_) return msg::kSomeChecks(side_);
    if (chases_) return idles_ ? msg::kSomeChases(side_) : msg::kChasesOfSeveral(side_);
    if (!excused_) return msg::kNoOffence(side_);
    return msg::kOnlyExcusedAttacks(side_, explain_attack(excused_->first, excused_->second));
  }

  Side side_;
  WxfConduct conduct_;
  /// For each `Kind`, whether such a piece checked or chased.
  std::array<bool, 8> offenders_{};
  /// The kind of the piece that is perpetually chased.
  Kind victim_ = Kind::kSoldier;
  /// True if the chased piece had no protector at any of the chases.
  bool unprotected_ = true;
  /// Whether some move of the side gave check, some move chased, and some move did neither.
  bool checks_ = false;
  bool chases_ = false;
  bool idles_ = false;
  /// The latest new attack that was no chase, and the board after it.
  std::optional<std::pair<Board, Attack>> excused_;
};

}  // namespace

Message explain_wxf_verdict(const Verdict& verdict, const Position& position,
                            std::span<const Move> moves) {
  std::array<SideSummary, 2> summaries{SideSummary(Side::kRed, verdict.conduct[0]),
                                       SideSummary(Side::kBlack, verdict.conduct[1])};
  for_each_effect(position, moves.last(std::min(moves.size(), kPliesExamined)),
                  [&](const MoveEffect& effect) {
                    for (SideSummary& summary : summaries) summary.add(effect);
                  });
  const auto conduct_of = [&](Side side) {
    const bool moved_this_turn = side == Side::kRed && position.side_to_move() == Side::kBlack;
    const int last = position.move_number() - (moved_this_turn ? 0 : 1);
    return summaries[ix(side)].explain(last - verdict.stretch / 2 + 1, last);
  };
  if (verdict.result != Result::kDraw)
    return conduct_of(verdict.result == Result::kRedWins ? Side::kBlack : Side::kRed);
  const auto& draw =
      verdict.conduct[0].grade == WxfGrade::kIdle ? msg::kIdleRepetition : msg::kMutualOffence;
  return draw(verdict.occurrences, conduct_of(Side::kRed), conduct_of(Side::kBlack));
}

std::vector<Message> explain_wxf_moves(const Position& position, std::span<const Move> moves) {
  std::vector<Message> effects;
  for_each_effect(position, moves,
                  [&](const MoveEffect& effect) { effects.push_back(explain_effect(effect)); });
  std::reverse(effects.begin(), effects.end());
  return effects;
}

}  // namespace xiangqi
