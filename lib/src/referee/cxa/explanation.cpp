// The sentences that explain a ruling under the Chinese rules: first the verdict and any doubt
// about it, and then what each move of the repetition does.
#include <algorithm>
#include <array>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "messages/catalogue/cxa.hpp"
#include "messages/catalogue/rulings.hpp"
#include "referee/cxa/cxa_rules.hpp"
#include "referee/cxa/threat_search.hpp"
#include "referee/ruling.hpp"
#include "rules/board.hpp"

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
    move_piece(after, ply.move);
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

/// Names the kinds of attack that the side made from move number `first` to `last`.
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

/// Says what one side did in the stretch: perpetual check, other attacks, or an idle move.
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

/// Compares the conduct of the two sides, and says why one loses or the game is drawn.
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

/// Whether a search for either side's conduct reached its limit on moves tried.
bool is_out_of_budget(const BothSidesConduct& conducts) {
  return conducts[0].search_ran_out || conducts[1].search_ran_out;
}

/// Why the ruling is uncertain. Empty if every interpretation of the rule book gives the same
/// result.
Message find_doubt(const Verdict& verdict, const StretchMoves& stretch,
                   const BothSidesConduct& conducts, Labeller& labeller) {
  if (is_out_of_budget(conducts)) return msg::kSearchRanOut();
  for (const auto& [interpretation, open_question] : kOpenQuestions) {
    const BothSidesConduct other = grade_sides(stretch, labeller, interpretation);
    if (is_out_of_budget(other)) return msg::kSearchRanOut();
    const Result result = result_of(other, labeller.edition(), verdict.is_early);
    if (result != verdict.result) return msg::kOpenPoint((*open_question)(), result);
  }
  // A ruling that involves a joint chase is always uncertain. The rule book compares only chases of
  // similar victims, and whether a piece is needed for a chase is a matter of judgement.
  if (conducts[0].offence == Offence::kJointAttack || conducts[1].offence == Offence::kJointAttack)
    return msg::kOpenJointChase();
  return {};
}

/// Whether the capture is legal, and the opponent could then legally recapture.
bool can_be_recaptured(SearchBoard& board, Move capture) {
  const Side owner = piece_on(board.board(), capture.to).side();
  return board.try_move_and_test(capture, [&](const TriedMove&) {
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

/// Names an idle move in the rule book's terms: an offer to exchange, a sacrifice, following a
/// protected piece, or blocking. All of these are idle (article 24.8), so no ruling depends on the
/// choice. `previous` is the opponent's move before this one.
Message explain_idle_move(const Board& before, Move move, Move previous) {
  Board after = before;
  move_piece(after, move);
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

/// Writes the moves of a threat in the notation. The line begins with the side that has just moved,
/// so the other side passes first.
List<SpelledMove> spell_threat(Position position, const std::vector<Move>& line,
                               Notation notation) {
  List<SpelledMove> moves;
  detail::PositionAccess::pass(position);
  for (const Move move : line) {
    moves.push_back({move, format_move(position, move, notation)});
    position.play(move);
  }
  return moves;
}

/// Words a chase: the threatened line, the piece that it wins or trades, and for a joint chase the
/// pieces that work together.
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

/// Explains the label of one move of the stretch.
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

VerdictExplanation explain_verdict(const Verdict& verdict, const StretchMoves& stretch,
                                   const Labeller& grader) {
  Labeller labeller(&grader);
  labeller.begin_ruling();
  const BothSidesConduct conducts = grade_sides(stretch, labeller);
  return {explain_conducts(verdict, stretch, conducts, labeller.edition()),
          find_doubt(verdict, stretch, conducts, labeller)};
}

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
