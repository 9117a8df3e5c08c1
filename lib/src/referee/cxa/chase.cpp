#include "referee/cxa/chase.hpp"

#include <algorithm>
#include <utility>

#include "referee/cxa/threat_search.hpp"

namespace xiangqi::cxa {
namespace {

/// Every `Tactic`, from the simplest to the most complex.
constexpr std::array kTactics{Tactic::kCapture, Tactic::kExchanges, Tactic::kChecks};

/// If one of the attacker's captures in the line is only an offer to exchange, forbids the first
/// such capture in the search's options and returns true.
bool bar_exchange_offer(GainSearch& search, const Gain& gain) {
  std::vector<Move>& exchange_offers = search.options().exchange_offers;
  for (std::size_t i = 0; i < gain.line.size(); i += 2) {
    const TriedMove& tried = gain.line[i];
    const Board& start = search.start().board();
    if (!is_capture_between_origins(tried) || has(exchange_offers, tried.move) ||
        !can_reach(start, tried.move) || !is_exchange_offer(search.start(), tried.move))
      continue;
    exchange_offers.push_back(tried.move);
    return true;
  }
  return false;
}

/// Converts the result of a `GainSearch` to a `Threat`.
std::optional<Threat> threat_of(const std::optional<Gain>& gain) {
  if (!gain) return std::nullopt;
  Threat threat{{}, gain->victim, gain->balance.is_even_trade()};
  for (const TriedMove& tried : gain->line) threat.line.push_back(tried.move);
  return threat;
}

/// The number and total value of a side's chariots, horses, cannons and soldiers.
struct AttackingForces {
  int pieces = 0;
  int worth = 0;
};

/// Counts and values the side's chariots, horses, cannons and soldiers.
AttackingForces forces_of(const Board& board, Side side) {
  AttackingForces forces;
  for_each_point(board, side, [&](Point point) {
    const Piece piece = piece_on(board, point);
    if (piece.kind() == Kind::kGeneral || is_advisor_or_elephant(piece)) return;
    ++forces.pieces;
    forces.worth += std::max(1, material_value(piece, point));
  });
  return forces;
}

}  // namespace

std::vector<Point> pieces_needed(const Board& board, const Threat& threat) {
  constexpr int kLimit = 20'000;
  SearchContext context(Interpretation::kUsual, kLimit);
  const Move first = threat.line.front();
  const Side side = piece_on(board, first.from).side();
  const auto fails_without = [&](Point point) {
    SearchBoard without(board, context);
    without.disarm(point);
    return !GainSearch(without, side, {Defence::kRecaptureOnly}).find_by(first, Tactic::kChecks);
  };
  std::vector<Point> needed{first.from};
  for_each_point(board, side, [&](Point point) {
    if (point != first.from && point != general_of(board, side) && fails_without(point))
      needed.push_back(point);
  });
  return context.is_out_of_budget() ? std::vector<Point>() : needed;
}

ChaseFinder::ChaseFinder(const Board& before, Move move, SearchContext& context)
    : before_(before),
      after_(before),
      move_(move),
      side_(piece_on(before, move.from).side()),
      context_(context) {
  move_piece(after_, move);
}

std::optional<Threat> ChaseFinder::find() {
  GainSearch search(SearchBoard(after_, context_), side_);
  return find_new(search, nullptr);
}

// Simple tactics are tried first, because a threat to capture a piece outright is new even if a
// series of checks could have won that piece before.
std::optional<Threat> ChaseFinder::find_new(GainSearch& search, const SearchBoard* full_board) {
  GainOptions& options = search.options();
  for (const Tactic tactic : kTactics) {
    options.barred_first_moves.clear();
    std::optional<Threat> threat = threat_of(next_gain(search, tactic, full_board));
    if (threat && set_aside_old_threats(options, tactic)) {
      if (!old_threat_) old_threat_ = threat;
      threat = threat_of(next_gain(search, tactic, full_board));
    }
    while (threat && is_advisor_or_elephant(piece_on(after_, threat->victim)) &&
           holds_drawing_post()) {
      options.worthless.add(threat->victim);
      if (!threat_from_drawing_post_) threat_from_drawing_post_ = threat;
      threat = threat_of(next_gain(search, tactic, full_board));
    }
    if (threat) return threat;
  }
  return std::nullopt;
}

/// Changes the options so that the search ignores the threats that existed before the move. Returns
/// false if there were none. A second piece that can capture a victim makes a new threat, but a
/// second line of exchanges or checks that wins the same victim does not.
bool ChaseFinder::set_aside_old_threats(GainOptions& options, Tactic tactic) {
  const OldThreats& old = old_threats(tactic);
  if (old.pairs.empty()) return false;
  options.old_threats = old.pairs;
  options.worthless.add(old.simpler_victims);
  // Since 2020 an answer to check makes no new threat against a piece that could be won already.
  if ((context_.edition() == Edition::k2020 && general_is_attacked(before_, side_)) ||
      (tactic == Tactic::kCapture ? context_.follows(Interpretation::kFewerNewThreats)
                                  : !context_.follows(Interpretation::kMoreNewThreats)))
    options.worthless.add(old.victims);
  return true;
}

std::optional<Gain> ChaseFinder::next_gain(GainSearch& search, Tactic tactic,
                                           const SearchBoard* full_board) const {
  while (std::optional<Gain> gain = search.find(tactic)) {
    const Move first = gain->line.front().move;
    const auto fails_on_full_board = [&] {
      GainOptions options = search.options();
      options.defence = Defence::kAny;
      return !GainSearch(*full_board, side_, std::move(options)).find_by(first, tactic);
    };
    // A mate that is found here is not a new threat. If it were, the move would have been labelled
    // a mate threat, and no chase would be looked for.
    if (!gain->is_mate && bar_exchange_offer(search, *gain)) continue;
    if (gain->is_mate || (full_board != nullptr && fails_on_full_board())) {
      search.options().barred_first_moves.push_back(first);
      continue;
    }
    return gain;
  }
  return std::nullopt;
}

const ChaseFinder::OldThreats& ChaseFinder::old_threats(Tactic tactic) {
  OldThreats old;
  for (std::size_t i = 0; i <= ix(tactic); ++i) {
    if (old_[i]) {
      old = *old_[i];
      continue;
    }
    old.simpler_victims = old.victims;
    SearchBoard board(before_, context_);
    // If the move answers a check, earlier threats are sought as if that check had not been given.
    // A danger that the opponent brought on himself by checking is not new (article 26.3).
    board.overlook_check(side_);
    // An earlier threat does not count if carrying it out would have lost the piece that has now
    // moved, or would have allowed a mate that this move parries.
    add_old_threats(
        board,
        {.exposed_piece = move_.from, .mate_is_pending = !general_is_attacked(before_, side_)},
        kTactics[i], old);
    // If the moved piece was only escaping capture, a threat in which it plays no part is not new.
    // The 2020 edition says so expressly, as the victim has brought such a danger on itself.
    if (piece_on(before_, move_.from).kind() != Kind::kGeneral &&
        (hangs(board, move_.from) || context_.follows(Interpretation::kFewerNewThreats)) &&
        (context_.edition() == Edition::k2020 ||
         !context_.follows(Interpretation::kMoreNewThreats))) {
      board.disarm(move_.from);
      add_old_threats(board, {}, kTactics[i], old);
    }
    old_[i] = old;
  }
  return *old_[ix(tactic)];
}

/// Adds to `old` every (attacker, victim) pair that the tactic wins on this board.
void ChaseFinder::add_old_threats(const SearchBoard& board, GainOptions options, Tactic tactic,
                                  OldThreats& old) {
  options.worthless = old.simpler_victims;
  GainSearch search(board, side_, std::move(options));
  while (std::optional<Gain> gain = next_gain(search, tactic)) {
    // If the defender could choose which piece to lose, none of those pieces was sure to be won.
    if (gain->other_victims.empty()) old.victims.add(gain->victim);
    gain->other_victims.push_back(gain->victim);
    const Point first = gain->line.front().mover;
    for (const Point victim : gain->other_victims) {
      search.options().old_threats.push_back({first, victim});
      old.pairs.push_back({first == move_.from ? move_.to : first, victim});
    }
  }
}

/// Whether the mover is defending a drawn ending with a piece on a key point. Such a piece may
/// attack advisors and elephants freely (article 26.2). The rule book gives no test for this. Ours
/// is that the mover is the weaker side, and has only one chariot, horse, cannon or soldier.
bool ChaseFinder::holds_drawing_post() const {
  const AttackingForces own = forces_of(after_, side_);
  return own.pieces == 1 && own.worth < forces_of(after_, opponent(side_)).worth &&
         !context_.follows(Interpretation::kNoDrawingPost);
}

bool ChaseFinder::is_joint(const Threat& threat) {
  const Point leader = threat.line.front().from;
  if (wins_alone(after_, leader)) return false;
  // The piece that begins the line may only be getting out of another's way. The chase is then not
  // joint, so each other piece is also tested with the first piece taken off the board.
  Board without_leader = after_;
  bool may_go = piece_on(after_, leader).kind() != Kind::kGeneral;
  if (may_go) {
    remove_piece(without_leader, leader);
    may_go = !general_is_attacked(without_leader, side_) &&
             !general_is_attacked(without_leader, opponent(side_));
  }
  bool joint = true;
  for_each_point(after_, side_, [&](Point point) {
    joint = joint && (point == leader || !(wins_alone(after_, point) ||
                                           (may_go && wins_alone(without_leader, point))));
  });
  return joint;
}

bool ChaseFinder::wins_alone(const Board& board, Point point) {
  const Kind kind = piece_on(board, point).kind();
  if (kind == Kind::kGeneral || kind == Kind::kSoldier) return false;
  const SearchBoard full_board(board, context_);
  SearchBoard alone = full_board;
  for_each_point(board, side_, [&](Point other) {
    if (other != point && other != general_of(board, side_)) alone.disarm(other);
  });
  // A side whose other pieces are disarmed could not answer a counter-attack. So on this board the
  // defender may only recapture, and his other defences are tried on the full board.
  GainSearch search(alone, side_, {Defence::kRecaptureOnly});
  return find_new(search, &full_board).has_value();
}

}  // namespace xiangqi::cxa
