#include "referee/cxa/threat_search.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <optional>

namespace xiangqi::cxa {

bool MateThreat::mates(int checks) {
  return within_budget([&] { return search_.shortest_mate(board_.board(), checks).has_value(); });
}

bool MateThreat::mates_by(Move first, int checks) {
  return allows(board_.board(), first) &&
         within_budget([&] { return search_.mates_by(board_.board(), first, checks); });
}

std::vector<Move> MateThreat::line(Move first, int checks) {
  Board after = board_.board();
  const Side defender = opponent(piece_on(after, first.from).side());
  move_piece(after, first);
  std::vector<Move> moves =
      within_budget([&] { return search_.line(after, defender, checks - 1); });
  moves.insert(moves.begin(), first);
  return moves;
}

bool MateThreat::allows(const Board& board, Move move) const {
  const auto is_unmoved = [&](Point point) {
    return piece_on(board, point) == board_.piece_with_origin(point);
  };
  return board_.allows(board, move) &&
         !(has(barred_captures_, move) && is_unmoved(move.from) && is_unmoved(move.to));
}

// NOLINTBEGIN(misc-no-recursion): a line is at most kLongestLine plies long.
namespace {

// How many checks the defender may give before he recaptures.
constexpr int kCounterChecks = 2;
/// How many checks the defender's mate may take and still count as coming "at once" (article 24.3).
constexpr int kChecksOfCounterMate = 3;
// The most plies in a line. Without a limit two sides could answer check with check for ever.
constexpr std::size_t kLongestLine = 16;

/// Keeps in `least` whichever of two results is better for the defender. If they are equally good,
/// the victims of `other` are added to `least.other_victims`.
void keep_smaller_gain(Gain& least, Gain other) {
  const auto rank = [](const Gain& gain) { return std::pair(gain.is_mate, gain.balance.score()); };
  if (least.line.empty() || rank(other) < rank(least)) {
    least = std::move(other);
  } else if (rank(other) == rank(least) && !other.is_mate) {
    other.other_victims.push_back(other.victim);
    std::vector<Point>& known = least.other_victims;
    for (const Point victim : other.other_victims) {
      if (victim != least.victim && std::find(known.begin(), known.end(), victim) == known.end())
        known.push_back(victim);
    }
  }
}

}  // namespace

bool hangs(const SearchBoard& board, Point point) {
  const Side taker = opponent(piece_on(board.board(), point).side());
  const SearchBoard::Moves captures = board.captures_on(taker, point);
  return std::any_of(captures.begin(), captures.end(), [&](Move capture) {
    return GainSearch(board, taker, {Defence::kProtect})
        .find_by(capture, Tactic::kCapture)
        .has_value();
  });
}

GainSearch::LineState GainSearch::begin(Tactic tactic) {
  tactic_ = tactic;
  return {.checks = tactic == Tactic::kChecks ? board_.context().checks_to_gain() : 0,
          .counter_checks = options_.defence == Defence::kRecaptureOnly ? 0 : kCounterChecks};
}

Gain GainSearch::gain_so_far(const LineState& state) const {
  const auto worth = [&](Point origin) {
    return material_value(start_.piece_with_origin(origin), origin);
  };
  // Leave out the defender's delaying checks, as they did not save the piece.
  const std::vector<Gain::LineMove> line(
      line_.begin(), std::find_if(line_.begin(), line_.end(), [](const Gain::LineMove& step) {
        return step.is_counter_check;
      }));
  std::vector<Point> won;
  for (const Gain::LineMove& step : line) {
    if (step.counts) won.push_back(step.victim);
  }
  assert(!won.empty());
  for (const TriedMove& loss : line) {
    const auto has_moved = [&](const TriedMove& step) { return step.mover == loss.victim; };
    if (won.size() == 1 || !loss.captured || loss.captured.side() != side_ ||
        std::none_of(line.begin(), line.end(), has_moved))
      continue;
    // Cancel the attacker's loss against a captured piece of equal value. If there are two, the
    // later capture is taken to be the trade.
    const auto traded = std::find_if(won.rbegin(), won.rend(), [&](Point origin) {
      return worth(origin) == worth(loss.victim);
    });
    if (traded != won.rend()) won.erase(std::next(traded).base());
  }
  return {line, state.balance, false,
          *std::max_element(won.begin(), won.end(),
                            [&](Point a, Point b) { return worth(a) < worth(b); })};
}

std::optional<Gain> GainSearch::find(Tactic tactic) { return attack(begin(tactic)); }

std::optional<Gain> GainSearch::find_by(Move first, Tactic tactic) {
  return attack_by(first, begin(tactic), !piece_on(board_.board(), first.to));
}

bool GainSearch::punishes(Move capture) {
  LineState state = begin(Tactic::kChecks);
  state.taker = capture.to;
  Gain least;
  return holds_against(capture, state, least, false);
}

std::optional<Gain> GainSearch::attack(const LineState& state) {
  std::optional<Gain> gain;
  const auto tries = [&](const SearchBoard::Moves& moves, bool must_check, auto allowed) {
    return std::any_of(moves.begin(), moves.end(), [&](Move move) {
      if (allowed(move)) gain = attack_by(move, state, must_check);
      return gain.has_value();
    });
  };
  const auto any = [](Move) { return true; };
  if (line_.size() >= kLongestLine) {
    if (is_gain(state)) gain = gain_so_far(state);
    return gain;
  }
  if (board_.in_check(side_)) {
    tries(board_.possible_evasions(side_), false, any);
    return gain;
  }
  if (is_gain(state)) return gain_so_far(state);
  if (tactic_ == Tactic::kCapture && !line_.empty()) {
    if (state.lost_on) tries(board_.captures_on(side_, *state.lost_on), false, any);
    return gain;
  }
  // A general may attack freely (article 26.1), so his captures count only if they are recaptures.
  const auto may_capture = [&](Move move) {
    return state.lost_on == move.to || piece_on(board_.board(), move.from).kind() != Kind::kGeneral;
  };
  if (tries(board_.captures(side_), false, may_capture)) return gain;
  if (state.checks > 0) {
    tries(board_.possible_checks(side_), true,
          [&](Move move) { return !piece_on(board_.board(), move.to); });
  }
  return gain;
}

std::optional<Gain> GainSearch::attack_by(Move move, const LineState& state, bool must_check) {
  std::optional<Gain> gain;
  if (line_.empty() && has(options_.barred_first_moves, move)) return gain;
  board_.try_move_and_test(move, [&](const TriedMove& tried) {
    if (must_check && !board_.in_check(opponent(side_))) return false;
    if (state.lost_on != move.to && is_listed_capture(tried, options_.exchange_offers))
      return false;
    LineState next = state;
    line_.push_back({tried});
    if (tried.captured) {
      line_.back().counts = counts(tried, state);
      if (line_.back().counts) {
        next.balance.win(tried.captured, tried.victim);
      } else if (state.lost_on == move.to && makes_up_for_loss(tried)) {
        next.balance = state.before_loss;
      }
      if (!state.was_checked) next.taker = tried.mover;
    }
    gain = defend(next);
    line_.pop_back();
    return true;
  });
  return gain;
}

bool GainSearch::counts(const TriedMove& capture, const LineState& state) {
  if (material_value(capture.captured, capture.victim) == 0 ||
      options_.worthless.has(capture.victim) ||
      has(options_.old_threats, {line_.front().mover, capture.victim}))
    return false;
  return state.lost_on == capture.move.to || options_.defence == Defence::kProtect ||
         !soldier_acts_alone(capture);
}

/// Whether a recapture is worth at least the piece that the attacker has just lost. It can be, even
/// if the captured piece does not count as a gain.
bool GainSearch::makes_up_for_loss(const TriedMove& capture) const {
  const Point lost = line_[line_.size() - 2].victim;
  return material_value(capture.captured, capture.victim) >=
         material_value(board_.piece_with_origin(lost), lost);
}

/// Whether this is a capture by a soldier without help, which is no chase (article 26.1). The
/// soldier has help if its capture makes another piece give check (article 26.7), or if the victim
/// has a protector that is not simply pinned. A soldier never needs help to win a chariot.
bool GainSearch::soldier_acts_alone(const TriedMove& capture) {
  if (board_.piece_with_origin(capture.mover).kind() != Kind::kSoldier) return false;
  const Side defender = opponent(side_);
  const auto is_joined_at = [&](Point target) {
    const std::vector<Point> joining = attackers(board_.board(), side_, target);
    return std::any_of(joining.begin(), joining.end(), [&](Point point) {
      return piece_on(board_.board(), point).kind() != Kind::kSoldier;
    });
  };
  if (board_.in_check(defender) && is_joined_at(general_of(board_.board(), defender))) return false;
  if (capture.captured.kind() == Kind::kChariot) return true;
  const SearchBoard::Moves takers = board_.captures_on(defender, capture.move.to);
  return std::all_of(takers.begin(), takers.end(), [&](Move back) {
    const TriedMove tried = board_.play(back);
    const bool is_pinned = board_.in_check(defender) && !is_joined_at(back.to);
    board_.take_back(tried);
    return is_pinned;
  });
}

std::optional<Gain> GainSearch::defend(LineState state) {
  const Side defender = opponent(side_);
  Gain least;
  if (board_.in_check(defender)) {
    if (!holds_against_evasions(state, least)) return std::nullopt;
  } else {
    if (!is_gain(state)) return std::nullopt;
    least = gain_so_far(state);
    if (!holds_against_captures(state, least)) return std::nullopt;
    if (state.counter_checks > 0) {
      for (const Move check : board_.possible_checks(defender)) {
        if (!holds_against(check, state, least, true)) return std::nullopt;
      }
    }
    if (options_.defence != Defence::kRecaptureOnly && allows_counter_mate()) return std::nullopt;
  }
  if (board_.context().is_out_of_budget()) return std::nullopt;
  return least;
}

bool GainSearch::holds_against_evasions(LineState state, Gain& least) {
  if (!is_gain(state) && --state.checks < 0) return false;
  for (const Move answer : board_.possible_evasions(opponent(side_))) {
    if (!holds_against(answer, state, least, false)) return false;
  }
  if (least.line.empty()) least = {line_, state.balance, true};
  return true;
}

bool GainSearch::holds_against_captures(LineState& state, Gain& least) {
  std::vector<Move> open;
  for (const Move capture : board_.captures(opponent(side_))) {
    const Point origin = board_.origin_of(capture.to);
    const bool takes_back =
        origin == state.taker || (line_.back().captured && origin == line_.back().mover);
    if (takes_back ||
        (origin == options_.exposed_piece &&
         (!state.was_checked || board_.context().follows(Interpretation::kMoreNewThreats)))) {
      if (!holds_against(capture, state, least, false)) return false;
    } else if (options_.defence == Defence::kAny && !state.was_checked &&
               !is_spared(capture, state)) {
      open.push_back(capture);
    }
  }
  return std::all_of(open.begin(), open.end(), [&](Move capture) {
    return was_hanging_at_start(board_.origin_of(capture.to)) ||
           holds_against(capture, state, least, false);
  });
}

/// Whether the defender is barred from this capture. The rule book's examples let a piece chase by
/// a plain capture even though it is needed as a protector, so the piece that it protected is
/// spared.
bool GainSearch::is_spared(Move capture, LineState& state) {
  const Point origin = board_.origin_of(capture.to);
  if (line_.size() == 1 && can_reach(start_.board(), capture)) {
    Board taken = start_.board();
    move_piece(taken, capture);
    if (can_reach(taken, {line_.front().mover, origin}) && hangs(board_, capture.to) &&
        !board_.context().follows(Interpretation::kProtectorsArePinned))
      state.spared.add(origin);
  }
  return state.spared.has(origin);
}

bool GainSearch::holds_against(Move move, const LineState& state, Gain& least, bool as_check) {
  return !board_.try_move_and_test(move, [&](const TriedMove& tried) {
    if (as_check && !board_.in_check(side_)) return false;
    LineState next = state;
    next.was_checked = state.was_checked || as_check;
    next.lost_on.reset();
    if (tried.captured) {
      next.lost_on = move.to;
      next.before_loss = state.balance;
      count_loss(tried, next, as_check);
    } else if (as_check) {
      --next.counter_checks;
    }
    line_.push_back({tried, false, as_check});
    std::optional<Gain> gain = attack(next);
    line_.pop_back();
    if (!gain) return true;
    keep_smaller_gain(least, std::move(*gain));
    return false;
  });
}

void GainSearch::count_loss(const TriedMove& capture, LineState& state, bool as_check) {
  const Point origin = capture.victim;
  const Piece lost = board_.piece_with_origin(origin);
  if (origin == state.taker || origin == line_.back().mover) {
    // When testing whether a piece hangs, a soldier costs only its own value. Giving a soldier for
    // a horse is not a gain under article 26.6, but the horse is still lost.
    if (options_.defence == Defence::kProtect) return state.balance.lose(lost, origin);
    state.balance.sacrifice(lost, origin);
  } else if (!as_check) {
    // A piece that the defender captures with a delaying check is not counted, as he could have had
    // it anyway.
    if (line_.size() == 1 && origin != options_.exposed_piece && is_gain(state))
      state.balance.accept_even_trade();
    state.balance.lose(lost, origin);
  }
}

bool GainSearch::was_hanging_at_start(Point origin) {
  if (!examined_.has(origin) && hangs(start_, origin)) hanging_.add(origin);
  examined_.add(origin);
  return hanging_.has(origin);
}

bool GainSearch::allows_counter_mate() {
  if (mated_anyway_.value_or(false)) return false;
  if (!counter_mate_) counter_mate_.emplace(board_, opponent(side_));
  if (!counter_mate_->mates(kChecksOfCounterMate)) return false;
  if (!mated_anyway_) {
    SearchBoard start = start_;
    mated_anyway_ =
        MateThreat(start, opponent(side_)).mates(kChecksOfCounterMate) &&
        (!options_.mate_is_pending || board_.context().follows(Interpretation::kFewerNewThreats));
  }
  return !*mated_anyway_;
}

// NOLINTEND(misc-no-recursion)

bool is_exchange_offer(const SearchBoard& board, Move capture) {
  const Piece piece = piece_on(board.board(), capture.from);
  const Move acceptance{capture.to, capture.from};
  if (piece_on(board.board(), capture.to).kind() != piece.kind() ||
      !can_reach(board.board(), acceptance))
    return false;
  SearchBoard accepted = board;
  const auto survives = [&](const TriedMove&) {
    return !MateThreat(accepted, piece.side()).mates(board.context().checks_to_mate());
  };
  return accepted.try_move_and_test(acceptance, survives) &&
         !GainSearch(board, piece.side()).punishes(acceptance);
}

}  // namespace xiangqi::cxa
