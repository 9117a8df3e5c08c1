#include "referee/cxa/label.hpp"

#include <optional>
#include <utility>

#include "referee/cxa/mate_search.hpp"
#include "referee/cxa/offer.hpp"

namespace xiangqi::cxa {
namespace {

/// Looks for a mate that the mover threatens. The threat is new if the mate can begin with a move
/// that did not mate before (articles 24.2 and 26.3). An old threat gives an idle label.
std::optional<LabelResult> find_mate(const Board& before, const Board& after, Move move,
                                     SearchContext& context) {
  const Side side = piece_on(before, move.from).side();
  const int checks = context.checks_to_mate();
  SearchBoard board(after, context);
  if (!MateSearch(board, side).mates(checks)) return std::nullopt;
  // A capture that is only an offer to exchange may not be part of the mate.
  std::vector<Move> exchange_offers;
  for (const Move capture : board.captures(side)) {
    if (is_exchange_offer(board, capture)) exchange_offers.push_back(capture);
  }
  MateSearch now(board, side, std::move(exchange_offers));
  SearchBoard earlier_board(before, context);
  earlier_board.overlook_check(side);
  MateSearch earlier(earlier_board, side);
  std::optional<LabelResult> old;
  const SearchBoard::Moves firsts = board.possible_checks(side);
  for (int needed = 1; needed <= checks; ++needed) {
    for (const Move first : firsts) {
      if (!now.mates_by(first, needed)) continue;
      const Move same{first.from == move.to ? move.from : first.from, first.to};
      const bool is_old = (can_reach(before, same) && earlier.mates_by(same, checks)) ||
                          (!exposed(before, side) && earlier.mates(checks) &&
                           context.follows(Interpretation::kFewerNewThreats));
      if (!is_old)
        return LabelResult{MoveLabel::kMate, IdleReason::kNone, {now.line(first, needed), {}}};
      if (!old)
        old = LabelResult{MoveLabel::kIdle, IdleReason::kOldMate, {now.line(first, needed), {}}};
    }
  }
  return old;
}

LabelResult search_for_label(const Board& before, const Board& after, Move move,
                             SearchContext& context) {
  const std::optional<LabelResult> mate = find_mate(before, after, move, context);
  if (mate && mate->label == MoveLabel::kMate) return *mate;
  ChaseFinder finder(before, move, context);
  if (std::optional<Threat> chase = finder.find())
    return {MoveLabel::kChase, IdleReason::kNone, std::move(*chase)};
  if (mate) return *mate;
  if (const std::optional<Threat>& threat = finder.threat_from_drawing_post())
    return {MoveLabel::kIdle, IdleReason::kDrawingPost, *threat};
  if (const std::optional<Threat>& threat = finder.old_threat())
    return {MoveLabel::kIdle, IdleReason::kOldChase, *threat};
  return {};
}

}  // namespace

bool general_answers_check(const Board& before, Move move) {
  const Piece piece = piece_on(before, move.from);
  return piece.kind() == Kind::kGeneral && exposed(before, piece.side());
}

/// Labels a legal move that captures nothing.
LabelResult label_move(const Board& before, Move move, SearchContext& context) {
  Board after = before;
  shift(after, move);
  if (exposed(after, opponent(piece_on(before, move.from).side()))) return {MoveLabel::kCheck};
  if (general_answers_check(before, move))
    return {MoveLabel::kIdle, IdleReason::kGeneralAnswersCheck};
  LabelResult labelled = search_for_label(before, after, move, context);
  // What an unfinished search seems to have found may be wrong.
  if (context.ran_out()) return {MoveLabel::kIdle, IdleReason::kSearchRanOut};
  return labelled;
}

}  // namespace xiangqi::cxa
