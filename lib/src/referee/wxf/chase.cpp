#include "referee/wxf/chase.hpp"

#include <algorithm>

namespace xiangqi {
namespace {

/// Whether a pseudo-legal capture exposes the mover's general to no new check. A check that he is
/// already in is ignored, or else an old threat would look new as soon as the check was answered.
bool exposes_no_new_check(const Board& board, Move capture) {
  const Side side = piece_on(board, capture.from).side();
  Board after = board;
  move_piece(after, capture);
  if (!general_is_attacked(after, side)) return true;
  if (generals_face(after)) return false;
  const Point general = general_of(board, side);
  const std::vector<Point> checkers = attackers(after, opponent(side), general);
  return std::all_of(checkers.begin(), checkers.end(), [&](Point checker) {
    return can_reach(board, {checker, general});
  });
}

/// Whether the rules let this kind of piece chase perpetually.
bool may_chase_freely(Kind kind) { return kind == Kind::kGeneral || kind == Kind::kSoldier; }

/// Whether the attack is an offer to exchange: the victim is of the same kind, and could capture
/// first.
bool is_exchange_offer(const Board& board, Move capture) {
  const Move reply{capture.to, capture.from};
  if (piece_on(board, capture.from).kind() != piece_on(board, capture.to).kind()) return false;
  Board trial = board;
  return can_reach(board, reply) && leaves_general_safe(trial, reply);
}

/// Why a pseudo-legal capture is not a threat, or `ChaseExcuse::kNone` if it is one.
ChaseExcuse excuse_for(const Board& board, Move capture) {
  const Kind attacker = piece_on(board, capture.from).kind();
  const Piece victim = piece_on(board, capture.to);
  if (may_chase_freely(attacker)) return ChaseExcuse::kGeneralOrSoldier;
  if (victim.kind() == Kind::kSoldier && !across_river(victim.side(), capture.to)) {
    return ChaseExcuse::kSoldierAtHome;
  }
  if (!exposes_no_new_check(board, capture)) return ChaseExcuse::kPinned;
  if (is_exchange_offer(board, capture)) return ChaseExcuse::kOffer;
  const bool wins_chariot =
      victim.kind() == Kind::kChariot && (attacker == Kind::kHorse || attacker == Kind::kCannon);
  return !wins_chariot && protector(board, capture) ? ChaseExcuse::kProtected : ChaseExcuse::kNone;
}

/// Whether an enemy piece attacks the piece on the point without any `ChaseExcuse`.
bool is_threatened(const Board& board, Point point) {
  const std::vector<Point> enemies =
      attackers(board, opponent(piece_on(board, point).side()), point);
  return std::any_of(enemies.begin(), enemies.end(), [&](Point enemy) {
    return excuse_for(board, {enemy, point}) == ChaseExcuse::kNone;
  });
}

/// Decides whether `capture`, which is possible after `move`, is a chase. It is one only if the
/// move created the threat. The attacker may be the piece that moved, and so have stood elsewhere
/// before.
Attack classify_attack(const Board& before, const Board& after, Move move, Move capture) {
  const bool moved = capture.from == move.to;
  const Move earlier{moved ? move.from : capture.from, capture.to};
  Attack attack{capture.from, capture.to, excuse_for(after, capture), !can_reach(before, earlier)};
  if (attack.excuse != ChaseExcuse::kNone || attack.is_new) return attack;
  if (excuse_for(before, earlier) == ChaseExcuse::kNone) {
    attack.excuse = ChaseExcuse::kNotNew;
  } else if (!moved && piece_on(before, earlier.from).kind() == Kind::kChariot &&
             is_threatened(before, earlier.from)) {
    attack.excuse = ChaseExcuse::kShieldsChariot;
  }
  return attack;
}

/// Calls `visit(capture)` for each pseudo-legal capture by the piece on `from`.
template <class Visit>
void for_each_capture(const Board& board, Point from, Visit&& visit) {
  const Piece piece = piece_on(board, from);
  for (int file = 0; file < kFiles; ++file) {
    LineMask ranks =
        targets_on_file(piece, from, file) & on_file(board, opponent(piece.side()), file);
    for (; ranks != 0; ranks &= ranks - 1) {
      const Move capture{from, {file, lowest_bit_index(ranks)}};
      if (can_reach(board, capture)) visit(capture);
    }
  }
}

/// Whose attacks `for_each_attack` visits: those of all pieces, or of all but the general and the
/// soldiers.
enum class Attackers : std::uint8_t { kAll, kPossibleChasers };

/// Calls `visit(attack)` for each attack that the mover has after the move.
template <class Visit>
void for_each_attack(const Board& before, Move move, Attackers wanted, Visit&& visit) {
  const Side side = piece_on(before, move.from).side();
  Board after = before;
  move_piece(after, move);
  for_each_point(after, side, [&](Point attacker) {
    if (wanted != Attackers::kAll && may_chase_freely(piece_on(after, attacker).kind())) return;
    for_each_capture(after, attacker,
                     [&](Move capture) { visit(classify_attack(before, after, move, capture)); });
  });
}

}  // namespace

std::optional<Point> protector(const Board& board, Move capture) {
  Board after = board;
  const Side defender = move_piece(after, capture).side();
  std::optional<Point> found;
  for_each_point(board, defender, [&](Point point) {
    const Move recapture{point, capture.to};
    if (!found && can_reach(after, recapture) && leaves_general_safe(after, recapture))
      found = point;
  });
  return found;
}

std::vector<Attack> attacks_after(const Board& before, Move move) {
  std::vector<Attack> attacks;
  for_each_attack(before, move, Attackers::kAll,
                  [&](const Attack& attack) { attacks.push_back(attack); });
  return attacks;
}

std::vector<Point> chased_after(const Board& before, Move move) {
  std::vector<Point> victims;
  for_each_attack(before, move, Attackers::kPossibleChasers, [&](const Attack& attack) {
    if (attack.excuse == ChaseExcuse::kNone) victims.push_back(attack.victim);
  });
  return victims;
}

}  // namespace xiangqi
