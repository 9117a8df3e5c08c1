#include "referee/history.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

namespace xiangqi {
namespace {

// At most this many of a side's checks count towards the move limit.
constexpr int kChecksThatCount = 10;

/// Whether this is the opening position, perhaps with a handicap, or one move after it.
bool is_start_of_game(const Position& position) {
  const Setup opening = Setup::opening();
  int moved = 0;
  int pieces = 0;
  for (const Side side : kSides) {
    for (const Point point : position.pieces(side)) {
      ++pieces;
      moved += position[point] == opening[point] ? 0 : 1;
    }
  }
  // The largest handicap removes five soldiers, two advisors and two elephants from the 32 pieces.
  constexpr int kFewestAfterHandicap = 23;
  return pieces >= kFewestAfterHandicap &&
         moved <= (position.side_to_move() == Side::kBlack ? 1 : 0);
}

}  // namespace

void History::start(const Position& position, const RefereeSettings& settings) {
  if (!rules_ || settings.rules != settings_.rules) rules_ = repetition_rules(settings.rules);
  settings_ = settings;
  settings_.repetitions = std::max(settings.repetitions, 2);
  move_limit_ = settings.move_limit > 0 ? settings.move_limit : std::numeric_limits<int>::max();
  mating_pieces_ = count_mating_pieces(position);
  const bool is_chinese = settings.rules == RuleSet::kCxa || settings.rules == RuleSet::kCxa2020;
  has_true_move_number_ = is_chinese && (position.move_number() > 1 || is_start_of_game(position));
  move_limit_ply_ = std::int64_t{move_limit_} - position.quiet_plies();
  epoch_ += ix(ply_ + 1);
  ply_ = last_capture_ = 0;
  if (capacity_ == 0) grow();
  update_attention_ply();
  graded_since_ = -1;
  checks_counted_to_ = 0;
  checks_ = {};
  counted_to_ = -1;
  approximate_counts_.fill({});
  count_threshold_ = static_cast<ApproximateCount>(std::min(settings_.repetitions - 1, 255));
  keys_[0] = position.key();
  count_approximately(position.key());
}

void History::count_exactly() {
  const std::uint64_t floor = epoch_ + ix(last_capture_);
  for (int ply = std::max(counted_to_ + 1, last_capture_); ply <= ply_; ++ply) {
    const std::uint64_t key = keys_[ix(ply)];
    std::size_t slot = key & slot_mask_;
    while (slots_[slot] >= floor && keys_[slots_[slot] - epoch_] != key)
      slot = (slot + 1) & slot_mask_;
    const int previous = slots_[slot] >= floor ? static_cast<int>(slots_[slot] - epoch_) : -1;
    occurrences_[ix(ply)] = {previous, previous < 0 ? 1 : occurrences_[ix(previous)].count + 1};
    slots_[slot] = epoch_ + ix(ply);
  }
  counted_to_ = ply_;
}

// Doubles the capacity. `slots_` gets two slots for each ply, so it is never more than half full.
void History::grow() {
  capacity_ = std::max(512, capacity_ * 2);
  moves_.resize(ix(capacity_));
  keys_.resize(ix(capacity_));
  occurrences_.resize(ix(capacity_));
  slots_.assign(2 * ix(capacity_), 0);
  slot_mask_ = slots_.size() - 1;
  update_attention_ply();
  counted_to_ = -1;
}

std::optional<Verdict> History::repetition(const Position& position, int occurrences) {
  const ApproximateCount at_most =
      approximate_counts_[keys_[ix(ply_)] % approximate_counts_.size()];
  if (!rules_ || (at_most != count_threshold_ && static_cast<int>(at_most) < occurrences))
    return std::nullopt;
  count_exactly();
  if (occurrences_[ix(ply_)].count < occurrences) return std::nullopt;
  int start = ply_;
  for (int i = 1; i < occurrences; ++i) start = occurrences_[ix(start)].previous;
  assert(start >= last_capture_);
  if (std::exchange(graded_since_, last_capture_) != last_capture_) rules_->forget();
  return rules_->grade(
      {position, moves_after(last_capture_), ply_ - start, occurrences, has_true_move_number_});
}

bool History::limit_reached(const Position& position) {
  if (position.quiet_plies() < move_limit_) return false;
  if (checks_counted_to_ < last_capture_) {
    checks_counted_to_ = last_capture_;
    checks_ = {};
  }
  Board board = board_before(position.board(), moves_after(checks_counted_to_));
  for (; checks_counted_to_ < ply_; ++checks_counted_to_) {
    const Move move = moves_[ix(checks_counted_to_ + 1)];
    const Side side = piece_on(board, move.from).side();
    move_piece(board, move);
    if (general_is_attacked(board, opponent(side))) ++checks_[ix(side)];
  }
  // A record does not say who would claim the draw, so the limit must be reached even for the side
  // that gave more checks. Each check beyond the tenth puts the draw off by two plies.
  const int excess = std::max(0, std::max(checks_[0], checks_[1]) - kChecksThatCount);
  return position.quiet_plies() - 2 * excess >= move_limit_;
}

std::optional<Verdict> History::verdict(const Position& position) {
  if (!rules_) return std::nullopt;
  if (is_dead(position)) return Verdict{Reason::kDeadPosition, Result::kDraw};
  if (auto repeated = repetition(position, settings_.repetitions)) return repeated;
  if (limit_reached(position)) return Verdict{Reason::kMoveLimit, Result::kDraw};
  return std::nullopt;
}

}  // namespace xiangqi
