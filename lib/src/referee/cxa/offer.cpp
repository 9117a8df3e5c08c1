#include "referee/cxa/offer.hpp"

#include "referee/cxa/gain_search.hpp"
#include "referee/cxa/mate_search.hpp"

namespace xiangqi::cxa {

bool is_exchange_offer(const SearchBoard& board, Move capture) {
  const Piece piece = piece_on(board.board(), capture.from);
  const Move acceptance{capture.to, capture.from};
  if (piece_on(board.board(), capture.to).kind() != piece.kind() ||
      !can_reach(board.board(), acceptance))
    return false;
  SearchBoard accepted = board;
  const auto survives = [&](const TriedMove&) {
    return !MateSearch(accepted, piece.side()).mates(board.context().checks_to_mate());
  };
  return accepted.holds_after(acceptance, survives) &&
         !GainSearch(board, piece.side()).punishes(acceptance);
}

}  // namespace xiangqi::cxa
