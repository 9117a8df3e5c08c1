#include "referee/cxa/move_explanation.hpp"

#include <algorithm>
#include <unordered_map>

#include "messages/catalogue/cxa.hpp"
#include "referee/cxa/idle_move.hpp"
#include "referee/ruling.hpp"
#include "rules/placed_piece.hpp"

namespace xiangqi::cxa {
namespace {

/// Writes the moves of a threat in the notation. The line begins with the side that has just moved,
/// so the other side passes first.
List<SpelledMove> spell_threat(Position position, const std::vector<Move>& line,
                               Notation notation) {
  List<SpelledMove> moves;
  detail::Mover::pass(position);
  for (const Move move : line) {
    moves.push_back({move, format_move(position, move, notation)});
    position.play(move);
  }
  return moves;
}

Message explain_chase(const Board& board, const Threat& threat, const List<SpelledMove>& line,
                      bool is_joint) {
  const Message gain = (threat.is_even_trade ? msg::kTradesEvenly
                                             : msg::kWinsPiece)(placed_piece(board, threat.victim));
  if (!is_joint) return msg::kLabelChase(line, gain);
  // If either of two helpers would do, neither is strictly needed, and the message names no pieces.
  const std::vector<Point> needed = pieces_needed(board, threat);
  return msg::kLabelJointChase(line, gain,
                               needed.size() < 2
                                   ? msg::kSeveralPieces()
                                   : msg::kPiecesTogether(pieces_of_one_side(board, needed)));
}

Message explain_ply(const StretchPly& ply, const Position& after, Move previous, Labeller& labeller,
                    Notation notation) {
  const LabelResult& labelled = labeller.label(ply);
  const auto line = [&] { return spell_threat(after, labelled.threat.line, notation); };
  const auto victim = [&] { return placed_piece(after.board(), labelled.threat.victim); };
  switch (labelled.label) {
    case MoveLabel::kCheck:
      return msg::kLabelCheck(pieces_of_one_side(after.board(), after.checkers()));
    case MoveLabel::kMate: return msg::kLabelMate(line());
    case MoveLabel::kChase:
      return explain_chase(after.board(), labelled.threat, line(),
                           labeller.is_joint(ply).value_or(false));
    case MoveLabel::kIdle: break;
  }
  switch (labelled.idle_reason) {
    case IdleReason::kGeneralAnswersCheck: return msg::kLabelGeneralAnswers();
    case IdleReason::kOldMate: return msg::kLabelOldMate(line());
    case IdleReason::kOldChase: return msg::kLabelOldChase(line(), victim());
    case IdleReason::kDrawingPost: return msg::kLabelDrawingPost(line(), victim());
    case IdleReason::kSearchRanOut: return msg::kLabelRanOut();
    case IdleReason::kNone: break;
  }
  return explain_idle_move(ply.before, ply.move, previous);
}

}  // namespace

std::vector<Message> explain_moves(const StretchMoves& stretch, Notation notation,
                                   const Labeller& grader) {
  Labeller labeller(&grader);
  labeller.begin_ruling();
  std::unordered_map<std::uint64_t, Message> known;
  std::vector<Message> messages;
  Position after = stretch.position;
  const std::size_t plies = stretch.moves.size();
  for_each_ply(stretch, [&](const StretchPly& ply) {
    // The stretch ends where it began, so its last move comes before its first.
    const Move previous = stretch.moves[(2 * plies - 2 - ix(ply.plies_ago)) % plies];
    Message& message = known[ply.key + previous.to.index()];
    if (message.empty()) message = explain_ply(ply, after, previous, labeller, notation);
    messages.push_back(message);
    after.undo({ply.move, Piece(), 0});
    return true;
  });
  std::reverse(messages.begin(), messages.end());
  return messages;
}

}  // namespace xiangqi::cxa
