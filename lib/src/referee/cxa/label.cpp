#include "referee/cxa/label.hpp"

#include <optional>
#include <utility>

#include "referee/cxa/mate_search.hpp"
#include "referee/cxa/offer.hpp"

namespace xiangqi::cxa {
namespace {

/// Looks for a mate that the mover threatens. The threat is new if the mate can begin with a move
/// that did not mate before (articles 24.2 and 26.3). An old threat gives an idle label.
std::optional<Labelling> find_mate(const Board& before, const Board& after, Move move,
                                   Inquiry& inquiry) {
  const Side side = piece_on(before, move.from).side();
  const int checks = inquiry.checks_to_mate();
  TrialBoard board(after, inquiry);
  if (!MateSearch(board, side).mates(checks)) return std::nullopt;
  // A capture that is only an offer to exchange may not be part of the mate.
  std::vector<Move> offers;
  for (const Move capture : board.captures(side)) {
    if (is_offer(board, capture)) offers.push_back(capture);
  }
  MateSearch now(board, side, std::move(offers));
  TrialBoard earlier_board(before, inquiry);
  earlier_board.overlook_check(side);
  MateSearch earlier(earlier_board, side);
  std::optional<Labelling> old;
  const TrialBoard::Moves firsts = board.possible_checks(side);
  for (int needed = 1; needed <= checks; ++needed) {
    for (const Move first : firsts) {
      if (!now.mates_by(first, needed)) continue;
      const Move same{first.from == move.to ? move.from : first.from, first.to};
      const bool is_old = (can_reach(before, same) && earlier.mates_by(same, checks)) ||
                          (!exposed(before, side) && earlier.mates(checks) &&
                           inquiry.takes(Interpretation::kFewerNewThreats));
      if (!is_old) return Labelling{Label::kMate, Excuse::kNone, {now.line(first, needed), {}}};
      if (!old) old = Labelling{Label::kIdle, Excuse::kOldMate, {now.line(first, needed), {}}};
    }
  }
  return old;
}

Labelling search_for_label(const Board& before, const Board& after, Move move, Inquiry& inquiry) {
  const std::optional<Labelling> mate = find_mate(before, after, move, inquiry);
  if (mate && mate->label == Label::kMate) return *mate;
  ChaseFinder finder(before, move, inquiry);
  if (std::optional<Threat> chase = finder.find())
    return {Label::kChase, Excuse::kNone, std::move(*chase)};
  if (mate) return *mate;
  if (const std::optional<Threat>& threat = finder.threat_from_post())
    return {Label::kIdle, Excuse::kDrawingPost, *threat};
  if (const std::optional<Threat>& threat = finder.old_threat())
    return {Label::kIdle, Excuse::kOldChase, *threat};
  return {};
}

}  // namespace

bool general_answers_check(const Board& before, Move move) {
  const Piece piece = piece_on(before, move.from);
  return piece.kind() == Kind::kGeneral && exposed(before, piece.side());
}

/// Labels a legal move that captures nothing.
Labelling label_move(const Board& before, Move move, Inquiry& inquiry) {
  Board after = before;
  shift(after, move);
  if (exposed(after, opponent(piece_on(before, move.from).side()))) return {Label::kCheck};
  if (general_answers_check(before, move)) return {Label::kIdle, Excuse::kGeneralAnswersCheck};
  Labelling labelling = search_for_label(before, after, move, inquiry);
  // What an unfinished search seems to have found may be wrong.
  if (inquiry.ran_out()) return {Label::kIdle, Excuse::kSearchRanOut};
  return labelling;
}

}  // namespace xiangqi::cxa
