#include "referee/cxa/gain_search.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

// NOLINTBEGIN(misc-no-recursion): a line is at most kLongestLine plies long.
namespace xiangqi::cxa {
namespace {

// How many checks the defender may give before he recaptures.
constexpr int kCounterChecks = 2;
/// How many checks the defender's mate may take and still count as coming "at once" (article 24.3).
constexpr int kChecksOfCounterMate = 3;
// The most plies in a line. Without a limit two sides could answer check with check for ever.
constexpr std::size_t kLongestLine = 16;

/// Keeps in `least` whichever of two results is better for the defender. If they are equally good,
/// the victims of `other` are added to `least.other_prizes`.
void keep_lesser(Gain& least, Gain other) {
  const auto rank = [](const Gain& gain) { return std::pair(gain.is_mate, gain.balance.score()); };
  if (least.line.empty() || rank(other) < rank(least)) {
    least = std::move(other);
  } else if (rank(other) == rank(least) && !other.is_mate) {
    other.other_prizes.push_back(other.prize);
    std::vector<Point>& known = least.other_prizes;
    for (const Point prize : other.other_prizes) {
      if (prize != least.prize && std::find(known.begin(), known.end(), prize) == known.end())
        known.push_back(prize);
    }
  }
}

}  // namespace

bool hangs(const TrialBoard& board, Point point) {
  const Side taker = opponent(piece_on(board.board(), point).side());
  const TrialBoard::Moves captures = board.captures_on(taker, point);
  return std::any_of(captures.begin(), captures.end(), [&](Move capture) {
    return GainSearch(board, taker, {Defence::kProtect})
        .find_by(capture, Means::kCapture)
        .has_value();
  });
}

GainSearch::State GainSearch::begin(Means means) {
  means_ = means;
  return {.checks = means == Means::kChecks ? board_.inquiry().checks_to_gain() : 0,
          .counter_checks = terms_.defence == Defence::kTakeBack ? 0 : kCounterChecks};
}

Gain GainSearch::gain_so_far(const State& state) const {
  const auto worth = [&](Point home) { return worth_of(start_.piece_from(home), home); };
  // Leave out the defender's delaying checks, as they did not save the piece.
  const std::vector<Gain::Step> line(
      line_.begin(), std::find_if(line_.begin(), line_.end(),
                                  [](const Gain::Step& step) { return step.is_counter_check; }));
  std::vector<Point> won;
  for (const Gain::Step& step : line) {
    if (step.counts) won.push_back(step.victim);
  }
  assert(!won.empty());
  for (const Trial& loss : line) {
    const auto has_moved = [&](const Trial& step) { return step.mover == loss.victim; };
    if (won.size() == 1 || !loss.captured || loss.captured.side() != side_ ||
        std::none_of(line.begin(), line.end(), has_moved))
      continue;
    // Cancel the attacker's loss against a captured piece of equal value. If there are two, the
    // later capture is taken to be the trade.
    const auto traded = std::find_if(won.rbegin(), won.rend(),
                                     [&](Point home) { return worth(home) == worth(loss.victim); });
    if (traded != won.rend()) won.erase(std::next(traded).base());
  }
  return {line, state.balance, false,
          *std::max_element(won.begin(), won.end(),
                            [&](Point a, Point b) { return worth(a) < worth(b); })};
}

std::optional<Gain> GainSearch::find(Means means) { return attack(begin(means)); }

std::optional<Gain> GainSearch::find_by(Move first, Means means) {
  return attack_by(first, begin(means), !piece_on(board_.board(), first.to));
}

bool GainSearch::punishes(Move capture) {
  State state = begin(Means::kChecks);
  state.taker = capture.to;
  Gain least;
  return holds_against(capture, state, least, false);
}

std::optional<Gain> GainSearch::attack(const State& state) {
  std::optional<Gain> gain;
  const auto tries = [&](const TrialBoard::Moves& moves, bool must_check, auto allowed) {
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
    tries(board_.possible_answers(side_), false, any);
    return gain;
  }
  if (is_gain(state)) return gain_so_far(state);
  if (means_ == Means::kCapture && !line_.empty()) {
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

std::optional<Gain> GainSearch::attack_by(Move move, const State& state, bool must_check) {
  std::optional<Gain> gain;
  if (line_.empty() && has(terms_.openings, move)) return gain;
  board_.holds_after(move, [&](const Trial& trial) {
    if (must_check && !board_.in_check(opponent(side_))) return false;
    if (state.lost_on != move.to && is_one_of(trial, terms_.offers)) return false;
    State next = state;
    line_.push_back({trial});
    if (trial.captured) {
      line_.back().counts = counts(trial, state);
      if (line_.back().counts) {
        next.balance.win(trial.captured, trial.victim);
      } else if (state.lost_on == move.to && makes_good(trial)) {
        next.balance = state.before_loss;
      }
      if (!state.was_checked) next.taker = trial.mover;
    }
    gain = defend(next);
    line_.pop_back();
    return true;
  });
  return gain;
}

bool GainSearch::counts(const Trial& capture, const State& state) {
  if (worth_of(capture.captured, capture.victim) == 0 || terms_.worthless.has(capture.victim) ||
      has(terms_.old_threats, {line_.front().mover, capture.victim}))
    return false;
  return state.lost_on == capture.move.to || terms_.defence == Defence::kProtect ||
         !soldier_acts_alone(capture);
}

/// Whether a recapture is worth at least the piece that the attacker has just lost. It can be, even
/// if the captured piece does not count as a gain.
bool GainSearch::makes_good(const Trial& capture) const {
  const Point lost = line_[line_.size() - 2].victim;
  return worth_of(capture.captured, capture.victim) >= worth_of(board_.piece_from(lost), lost);
}

/// Whether this is a capture by a soldier without help, which is no chase (article 26.1). The
/// soldier has help if its capture makes another piece give check (article 26.7), or if the victim
/// has a protector that is not simply pinned. A soldier never needs help to win a chariot.
bool GainSearch::soldier_acts_alone(const Trial& capture) {
  if (board_.piece_from(capture.mover).kind() != Kind::kSoldier) return false;
  const Side defender = opponent(side_);
  const auto is_joined_at = [&](Point target) {
    const std::vector<Point> joining = attackers(board_.board(), side_, target);
    return std::any_of(joining.begin(), joining.end(), [&](Point point) {
      return piece_on(board_.board(), point).kind() != Kind::kSoldier;
    });
  };
  if (board_.in_check(defender) && is_joined_at(general_of(board_.board(), defender))) return false;
  if (capture.captured.kind() == Kind::kChariot) return true;
  const TrialBoard::Moves takers = board_.captures_on(defender, capture.move.to);
  return std::all_of(takers.begin(), takers.end(), [&](Move back) {
    const Trial trial = board_.play(back);
    const bool is_pinned = board_.in_check(defender) && !is_joined_at(back.to);
    board_.take_back(trial);
    return is_pinned;
  });
}

std::optional<Gain> GainSearch::defend(State state) {
  const Side defender = opponent(side_);
  Gain least;
  if (board_.in_check(defender)) {
    if (!holds_against_answers(state, least)) return std::nullopt;
  } else {
    if (!is_gain(state)) return std::nullopt;
    least = gain_so_far(state);
    if (!holds_against_captures(state, least)) return std::nullopt;
    if (state.counter_checks > 0) {
      for (const Move check : board_.possible_checks(defender)) {
        if (!holds_against(check, state, least, true)) return std::nullopt;
      }
    }
    if (terms_.defence != Defence::kTakeBack && is_mated_for_it()) return std::nullopt;
  }
  if (board_.inquiry().ran_out()) return std::nullopt;
  return least;
}

bool GainSearch::holds_against_answers(State state, Gain& least) {
  if (!is_gain(state) && --state.checks < 0) return false;
  for (const Move answer : board_.possible_answers(opponent(side_))) {
    if (!holds_against(answer, state, least, false)) return false;
  }
  if (least.line.empty()) least = {line_, state.balance, true};
  return true;
}

bool GainSearch::holds_against_captures(State& state, Gain& least) {
  std::vector<Move> open;
  for (const Move capture : board_.captures(opponent(side_))) {
    const Point home = board_.home_of(capture.to);
    const bool takes_back =
        home == state.taker || (line_.back().captured && home == line_.back().mover);
    if (takes_back ||
        (home == terms_.in_danger &&
         (!state.was_checked || board_.inquiry().takes(Interpretation::kMoreNewThreats)))) {
      if (!holds_against(capture, state, least, false)) return false;
    } else if (terms_.defence == Defence::kAny && !state.was_checked &&
               !is_spared(capture, state)) {
      open.push_back(capture);
    }
  }
  return std::all_of(open.begin(), open.end(), [&](Move capture) {
    return hung_from_start(board_.home_of(capture.to)) ||
           holds_against(capture, state, least, false);
  });
}

/// Whether the defender is barred from this capture. The rule book's examples let a piece chase by
/// a plain capture even though it is needed as a protector, so the piece that it protected is
/// spared.
bool GainSearch::is_spared(Move capture, State& state) {
  const Point home = board_.home_of(capture.to);
  if (line_.size() == 1 && can_reach(start_.board(), capture)) {
    Board taken = start_.board();
    shift(taken, capture);
    if (can_reach(taken, {line_.front().mover, home}) && hangs(board_, capture.to) &&
        !board_.inquiry().takes(Interpretation::kProtectorsAreTied))
      state.spared.add(home);
  }
  return state.spared.has(home);
}

bool GainSearch::holds_against(Move move, const State& state, Gain& least, bool as_check) {
  return !board_.holds_after(move, [&](const Trial& trial) {
    if (as_check && !board_.in_check(side_)) return false;
    State next = state;
    next.was_checked = state.was_checked || as_check;
    next.lost_on.reset();
    if (trial.captured) {
      next.lost_on = move.to;
      next.before_loss = state.balance;
      count_loss(trial, next, as_check);
    } else if (as_check) {
      --next.counter_checks;
    }
    line_.push_back({trial, false, as_check});
    std::optional<Gain> gain = attack(next);
    line_.pop_back();
    if (!gain) return true;
    keep_lesser(least, std::move(*gain));
    return false;
  });
}

/// Subtracts from the balance the piece that the defender has just captured.
void GainSearch::count_loss(const Trial& capture, State& state, bool as_check) {
  const Point home = capture.victim;
  const Piece lost = board_.piece_from(home);
  if (home == state.taker || home == line_.back().mover) {
    // When testing whether a piece hangs, a soldier costs only its own value. Giving a soldier for
    // a horse is not a gain under article 26.6, but the horse is still lost.
    if (terms_.defence == Defence::kProtect) return state.balance.lose(lost, home);
    state.balance.give(lost, home);
  } else if (!as_check) {
    // A piece that the defender captures with a delaying check is not counted, as he could have had
    // it anyway.
    if (line_.size() == 1 && home != terms_.in_danger && is_gain(state))
      state.balance.accept_even_trade();
    state.balance.lose(lost, home);
  }
}

bool GainSearch::hung_from_start(Point home) {
  if (!examined_.has(home) && hangs(start_, home)) hanging_.add(home);
  examined_.add(home);
  return hanging_.has(home);
}

bool GainSearch::is_mated_for_it() {
  if (mated_anyway_.value_or(false)) return false;
  if (!counter_mate_) counter_mate_.emplace(board_, opponent(side_));
  if (!counter_mate_->mates(kChecksOfCounterMate)) return false;
  if (!mated_anyway_) {
    TrialBoard start = start_;
    mated_anyway_ =
        MateSearch(start, opponent(side_)).mates(kChecksOfCounterMate) &&
        (!terms_.mate_is_pending || board_.inquiry().takes(Interpretation::kFewerNewThreats));
  }
  return !*mated_anyway_;
}

}  // namespace xiangqi::cxa
// NOLINTEND(misc-no-recursion)
