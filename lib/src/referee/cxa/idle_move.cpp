#include "referee/cxa/idle_move.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "messages/catalogue/cxa.hpp"
#include "referee/cxa/gain_search.hpp"
#include "referee/cxa/offer.hpp"
#include "rules/placed_piece.hpp"

namespace xiangqi::cxa {
namespace {

/// Whether the capture is legal, and the opponent could then legally recapture.
bool can_be_recaptured(SearchBoard& board, Move capture) {
  const Side owner = piece_on(board.board(), capture.to).side();
  return board.holds_after(capture, [&](const TriedMove&) {
    const SearchBoard::Moves takers = board.captures_on(owner, capture.to);
    return std::any_of(takers.begin(), takers.end(),
                       [&](Move move) { return board.is_legal(move); });
  });
}

/// The attacks that the move creates on pieces of some value, whether by the moved piece or by a
/// piece that it uncovers. The attack on the most valuable piece comes first.
std::vector<Move> new_attacks(const Board& before, const SearchBoard& after, Move move) {
  const auto worth = [&](Move attack) {
    return material_value(piece_on(before, attack.to), attack.to);
  };
  std::vector<Move> attacks;
  for (const Move attack : after.captures(piece_on(before, move.from).side())) {
    if (worth(attack) > 0 &&
        !can_reach(before, {attack.from == move.to ? move.from : attack.from, attack.to}))
      attacks.push_back(attack);
  }
  std::stable_sort(attacks.begin(), attacks.end(),
                   [&](Move a, Move b) { return worth(a) > worth(b); });
  return attacks;
}

/// Whether the piece on `piece` stops the enemy piece on `enemy` from moving to some empty point.
bool blocks(const Board& board, Point piece, Point enemy) {
  Board without = board;
  remove_piece(without, piece);
  return std::any_of(kPoints.begin(), kPoints.end(), [&](Point to) {
    return !piece_on(board, to) && can_reach(without, {enemy, to}) &&
           !can_reach(board, {enemy, to});
  });
}

}  // namespace

/// Names an idle move in the rule book's terms: an offer to exchange, a sacrifice, following a
/// protected piece, or blocking. All of these are idle (article 24.8), so no ruling depends on the
/// choice. `previous` is the opponent's move before this one.
Message explain_idle_move(const Board& before, Move move, Move previous) {
  Board after = before;
  shift(after, move);
  constexpr int kMovesTried = 5000;
  SearchContext context(Interpretation::kUsual, kMovesTried);
  SearchBoard board(after, context);
  const auto own = [&](Point point) { return placed_piece(after, point, true); };
  const auto enemy = [&](Point point) { return placed_piece(after, point); };
  const auto worth_at = [&](Point point) { return material_value(piece_on(after, point), point); };
  const auto is_free_to_attack = [&](Move attack) {
    const Kind kind = piece_on(after, attack.from).kind();
    return kind == Kind::kGeneral || kind == Kind::kSoldier;
  };

  const std::vector<Move> attacks = new_attacks(before, board, move);
  for (const Move attack : attacks) {
    if (is_free_to_attack(attack))
      return msg::kLabelGeneralOrSoldier(own(attack.from), enemy(attack.to));
    if (!is_exchange_offer(board, attack)) continue;
    return can_be_recaptured(board, {attack.to, attack.from})
               ? msg::kLabelExchange(own(attack.from), enemy(attack.to))
               : msg::kLabelSacrifice(own(attack.from));
  }
  if (piece_on(after, move.to).kind() != Kind::kGeneral && hangs(board, move.to))
    return msg::kLabelSacrifice(own(move.to));
  for (const Move attack : attacks) {
    if (worth_at(attack.from) >= worth_at(attack.to) && can_be_recaptured(board, attack))
      return msg::kLabelFollow(own(attack.from), enemy(attack.to));
  }
  if (blocks(after, move.to, previous.to))
    return msg::kLabelBlock(own(move.to), enemy(previous.to));
  if (!attacks.empty()) return msg::kLabelNoGain(own(attacks[0].from), enemy(attacks[0].to));
  return msg::kLabelIdle();
}

}  // namespace xiangqi::cxa
