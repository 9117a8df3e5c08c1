#include "referee/history.hpp"

#include <algorithm>
#include <limits>

namespace xiangqi {
namespace {

constexpr int kChecksThatCount = 10;

int count_both(const Position& position, Kind kind) {
  return position.count({Side::kRed, kind}) + position.count({Side::kBlack, kind});
}

int count_strikers(const Position& position) {
  return count_both(position, Kind::kChariot) + count_both(position, Kind::kHorse) +
         count_both(position, Kind::kSoldier);
}

}  // namespace

std::optional<Verdict> forced_ending(const Position& position) {
  if (position.has_legal_move()) return std::nullopt;
  return Verdict{position.in_check() ? Reason::kCheckmate : Reason::kStalemate,
                 loss_for(position.side_to_move())};
}

bool is_dead(const Position& position) {
  if (count_strikers(position) > 0) return false;
  const int cannons = count_both(position, Kind::kCannon);
  const int advisors = count_both(position, Kind::kAdvisor);
  if (cannons == 0 || (cannons == 1 && advisors == 0)) return true;
  const Side armed = position.count({Side::kRed, Kind::kCannon}) > 0 ? Side::kRed : Side::kBlack;
  if (position.count({armed, Kind::kCannon}) > 1) return false;
  if (position.count({armed, Kind::kAdvisor}) + position.count({armed, Kind::kElephant}) > 0)
    return false;
  if (cannons == 1) return advisors == 1;
  return cannons == 2 && advisors + count_both(position, Kind::kElephant) == 0;
}

void History::start(const Position& position, const RefereeSettings& settings) {
  settings_ = settings;
  settings_.repetitions = std::max(settings.repetitions, 2);
  move_limit_ = settings.move_limit > 0 ? settings.move_limit : std::numeric_limits<int>::max();
  strikers_ = count_strikers(position);
  epoch_ += ix(ply_ + 1);
  ply_ = last_capture_ = 0;
  if (room_ == 0) grow();
  conduct_.reset();
  checks_counted_to_ = 0;
  checks_ = {};
  remember(position.key());
}

void History::grow() {
  room_ = std::max(512, room_ * 2);
  moves_.resize(ix(room_));
  occurrences_.resize(ix(room_));
  slots_.assign(2 * ix(room_), 0);
  slot_mask_ = slots_.size() - 1;
  const int present = ply_;
  for (ply_ = last_capture_; ply_ < present; ++ply_) remember(occurrences_[ix(ply_)].key);
}

Board History::board_at(const Position& position, int earlier_ply) const {
  Board board = position.board();
  for (int i = ply(); i > earlier_ply; --i) shift_back(board, moves_[ix(i)], Piece());
  return board;
}

std::optional<Verdict> History::repetition(const Position& position, int occurrences) {
  if (settings_.rules == RuleSet::kNone || occurrences_[ix(ply_)].count < occurrences)
    return std::nullopt;
  int start = ply();
  for (int i = 1; i < occurrences; ++i) start = occurrences_[ix(start)].previous;

  if (!conduct_ || conduct_->first_ply() < last_capture_) {
    conduct_.emplace(board_at(position, start), start);
  } else if (start < conduct_->first_ply()) {
    // Going back all the way means that no ply is ever looked at a third time.
    conduct_.emplace(board_at(position, last_capture_), last_capture_);
  }
  while (conduct_->ply() < ply()) conduct_->follow(moves_[ix(conduct_->ply() + 1)]);

  const Conduct red = conduct_->conduct(Side::kRed, start);
  const Conduct black = conduct_->conduct(Side::kBlack, start);
  Verdict verdict{Reason::kRepetition, Result::kDraw, ply() - start, occurrences, {red, black}};
  if (red.grade != black.grade) {
    const bool check = std::max(red.grade, black.grade) == Grade::kCheck;
    verdict.reason = check ? Reason::kPerpetualCheck : Reason::kPerpetualChase;
    verdict.result = loss_for(red.grade > black.grade ? Side::kRed : Side::kBlack);
  }
  return verdict;
}

bool History::limit_reached(const Position& position) {
  if (position.quiet_plies() < move_limit_) return false;
  if (checks_counted_to_ < last_capture_) {
    checks_counted_to_ = last_capture_;
    checks_ = {};
  }
  Board board = board_at(position, checks_counted_to_);
  for (; checks_counted_to_ < ply(); ++checks_counted_to_) {
    const Move move = moves_[ix(checks_counted_to_ + 1)];
    const Side side = piece_on(board, move.from).side();
    shift(board, move);
    if (exposed(board, opponent(side))) ++checks_[ix(side)];
  }
  // Nobody is known to claim the draw, so it must hold for the side that checked more.
  const int excess = std::max(0, std::max(checks_[0], checks_[1]) - kChecksThatCount);
  return position.quiet_plies() - 2 * excess >= move_limit_;
}

std::optional<Verdict> History::verdict(const Position& position) {
  if (settings_.rules == RuleSet::kNone) return std::nullopt;
  if (is_dead(position)) return Verdict{Reason::kDeadPosition, Result::kDraw};
  if (auto repeated = repetition(position, settings_.repetitions)) return repeated;
  if (limit_reached(position)) return Verdict{Reason::kMoveLimit, Result::kDraw};
  return std::nullopt;
}

}  // namespace xiangqi
