#include "repair/move_odds.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace xiangqi {
namespace {

// Where each group of features begins. Those by kind have seven rows.
constexpr int kByDirection = 0;                // Back, sideways, forward.
constexpr int kByRank = kByDirection + 7 * 3;  // Of the target, from the mover's side.
constexpr int kByFile = kByRank + 7 * 10;      // Of the target, from the centre.
constexpr int kByOrigin = kByFile + 7 * 5;     // The rank: 0, 1, 2, 3-4, across the river.
constexpr int kByVictim = kByOrigin + 7 * 5;   // The kind that it captures.
constexpr int kByAgain = kByVictim + 7;        // The piece made this side's last move.
constexpr int kByCheck = kByAgain + 7;         // It gives check.
constexpr int kByEndgame = kByCheck + 7;       // Few pieces are left.
constexpr int kByBalance = kByEndgame + 7;     // What it wins less what it risks, in 9 steps.
constexpr int kByEscape = kByBalance + 9;      // What it risked by staying, in 4 steps.
constexpr int kByThreat = kByEscape + 4;       // What it threatens to win, likewise.
constexpr int kByNeglect = kByThreat + 4;      // What it leaves hanging elsewhere, likewise.
constexpr int kByNewAttack = kByNeglect + 4;   // The kind of the best piece that it attacks.
constexpr int kRecapture = kByNewAttack + 7;
constexpr int kAttacksLastMoved = kRecapture + 1;
static_assert(kAttacksLastMoved + 1 == kMoveFeatureCount);

// Kinds are in the order of `Kind`, a row for each.
// clang-format off
constexpr auto kMoveWeights = std::to_array<std::int16_t>({
    // Direction: back, sideways, forward.
      5,   2,  -9,
     -3,   0,   1,
     -1,   0,   0,
      0,   0,   4,
     -1,   4,  -1,
     -1,   1,  -1,
      0,  -1,   3,
    // The target's rank.
      1,   1,  -3,   0,   0,   0,   0,   0,   0,   0,
     -2,   1,  -1,   0,   0,   0,   0,   0,   0,   0,
     -3,   0,   1,   0,   1,   0,   0,   0,   0,   0,
    -11,  -8,   2,   3,   6,   8,   5,   2,   0,  -3,
      1,  -5,  -8,   0,   4,   2,   4,  -1,   0,   3,
     -3,   0,   3,  -1,   1,  -1,   0,  -1,  -1,   2,
      0,   0,   0,   0,   2,   5,   5,  -2,   4, -13,
    // The target's file, from the centre.
      0,  -2,   0,   0,   0,
      1,  -4,   0,   0,   0,
     11,   0,  -2,   0, -10,
      2,   5,   5,   0,  -7,
      1,   3,   1,   2,  -6,
      5,  -2,   0,  -4,   0,
     -2,   6,   4,   2,  -9,
    // The rank that it leaves.
     -4,  -3,   6,   0,   0,
      2,  -4,   0,   0,   0,
     -1,   0,  -2,   2,   0,
     15,   3,  -3,  -7,  -4,
      8,   4,   0,  -7,  -5,
      1,   0,  -4,   1,   1,
      0,   0,   0,   3,  -1,
    // By kind: the victim; moving again; a check; a move in the endgame.
      0,  -7,   0,   6,  14,  10,   8,
      9,   0,   4,   1,   0,   1,   7,
      1,  20,  11,  20,  28,  15,   7,
      5,   4,  -3,  -2,  -3,  -3,   1,
    // The balance of the exchange.
    -35, -32, -22, -16,   4,  11,  22,  29,  39,
    // An escape; a threat; a piece left hanging.
      2,   6,   2,   3,
      4,   4,   8,   9,
     -8, -16, -31, -43,
    // By kind: the piece attacked.
      0,   2,   2,   5,   1,   6,   1,
    // A recapture; an attack on the piece that has just moved.
     12,   3,
});
// clang-format on

static_assert(kMoveWeights.size() == kMoveFeatureCount);

using Army = SmallList<Point, kPoints.size()>;

int value_of(Piece piece) {
  constexpr std::array kValues{0, 50, 2, 2, 4, 9, 4, 1};
  return kValues[ix(piece.kind())];
}

/// Nothing, a soldier, a guard, a horse or cannon, more: 0 to 4.
int step_of(int value) { return value <= 1 ? value : value <= 3 ? 2 : value <= 5 ? 3 : 4; }

int row_of(Piece piece) { return static_cast<int>(piece.kind()) - 1; }

/// Judges the moves of one position by one capture and its answer.
class MoveJudge {
 public:
  MoveJudge(const Position& position, RecentMoves recent)
      : board_(position.board()), side_(position.side_to_move()), recent_(recent) {
    for (const Side side : {Side::kRed, Side::kBlack})
      for_each_point(board_, side, [&](Point point) { armies_[ix(side)].push_back(point); });
    for (const Point point : armies_[ix(side_)]) {
      risks_[point.index()] = risk_on(point);
      if (risks_[point.index()] > 0) hanging_.push_back(point);
    }
  }

  MoveFeatures features(Move move) {
    MoveFeatures found;
    const auto add = [&](int feature) { found.push_back(static_cast<std::uint16_t>(feature)); };
    const auto add_step = [&](int group, int value) {
      if (value > 0) add(group + step_of(value) - 1);
    };
    const auto own_rank = [&](Point point) {
      return side_ == Side::kRed ? point.rank() : kRanks - 1 - point.rank();
    };
    const int row = row_of(piece_on(board_, move.from));
    const int from = own_rank(move.from);
    const int to = own_rank(move.to);
    add(kByDirection + row * 3 + std::clamp(to - from, -1, 1) + 1);
    add(kByRank + row * 10 + to);
    add(kByFile + row * 5 + distance(move.to.file(), 4));
    add(kByOrigin + row * 5 + (from <= 3 ? from : from == 4 ? 3 : 4));
    if (recent_.own == move.from) add(kByAgain + row);
    if (armies_[0].size() + armies_[1].size() <= 20) add(kByEndgame + row);
    add_step(kByEscape, risks_[move.from.index()]);

    const Piece captured = shift(board_, move);
    moved_to_ = move.to;
    if (captured) add(kByVictim + row_of(captured));
    if (recent_.theirs == move.to) add(kRecapture);
    const int balance = value_of(captured) - risk_on(move.to);
    add(kByBalance + 4 + (balance < 0 ? -step_of(-balance) : step_of(balance)));
    int neglected = 0;
    for (const Point point : hanging_) {
      if (point != move.from) neglected = std::max(neglected, risk_on(point));
    }
    add_step(kByNeglect, neglected);
    if (exposed(board_, opponent(side_))) {
      add(kByCheck + row);
    } else if (const std::optional<Point> target = best_target(move.to)) {
      add(kByNewAttack + row_of(piece_on(board_, *target)));
      add_step(kByThreat, gain_by({move.to, *target}));
      if (recent_.theirs == target) add(kAttacksLastMoved);
    }
    shift_back(board_, move, captured);
    moved_to_.reset();
    return found;
  }

 private:
  /// The side's cheapest piece that can capture on the point.
  [[nodiscard]] std::optional<Point> cheapest_attacker(Side side, Point target) const {
    std::optional<Point> best;
    const auto consider = [&](Point from) {
      const Piece piece = piece_on(board_, from);
      if (piece && piece.side() == side && can_reach(board_, {from, target}, piece, side) &&
          (!best || value_of(piece) < value_of(piece_on(board_, *best))))
        best = from;
    };
    for (const Point from : armies_[ix(side)]) consider(from);
    if (moved_to_) consider(*moved_to_);
    return best;
  }

  [[nodiscard]] std::optional<Point> best_target(Point from) const {
    std::optional<Point> best;
    for (const Point to : armies_[ix(opponent(side_))]) {
      if (to != from && can_reach(board_, {from, to}) &&
          (!best || value_of(piece_on(board_, to)) > value_of(piece_on(board_, *best))))
        best = to;
    }
    return best;
  }

  int gain_by(Move capture) {
    const Piece attacker = piece_on(board_, capture.from);
    const Piece victim = shift(board_, capture);
    const bool answered = cheapest_attacker(victim.side(), capture.to).has_value();
    shift_back(board_, capture, victim);
    return std::max(0, value_of(victim) - (answered ? value_of(attacker) : 0));
  }

  /// What the opponent wins by capturing the piece on the point.
  int risk_on(Point point) {
    if (piece_on(board_, point).kind() == Kind::kGeneral) return 0;
    const std::optional<Point> from = cheapest_attacker(opponent(side_), point);
    return from ? gain_by({*from, point}) : 0;
  }

  Board board_;
  Side side_;
  RecentMoves recent_;
  std::array<Army, 2> armies_;  // Before the move.
  std::optional<Point> moved_to_;
  std::array<int, Point::kIndexLimit> risks_{};
  Army hanging_;
};

}  // namespace

std::vector<MoveFeatures> features_of(const Position& position, RecentMoves recent,
                                      const std::vector<Move>& moves) {
  MoveJudge judge(position, recent);
  std::vector<MoveFeatures> features;
  features.reserve(moves.size());
  for (const Move move : moves) features.push_back(judge.features(move));
  return features;
}

MoveOdds::MoveOdds(const Position& position, RecentMoves recent) : moves_(position.legal_moves()) {
  double total = 0;
  scores_.reserve(moves_.size());
  for (const MoveFeatures& features : features_of(position, recent, moves_)) {
    int tenths = 0;
    for (const std::uint16_t feature : features) tenths += kMoveWeights[feature];
    scores_.push_back(tenths / 10.0);
    total += std::exp(scores_.back());
  }
  log_total_ = std::log(total);
}

double MoveOdds::log_chance(Move move) const {
  const auto found = std::find(moves_.begin(), moves_.end(), move);
  assert(found != moves_.end());
  return scores_[static_cast<std::size_t>(found - moves_.begin())] - log_total_;
}

}  // namespace xiangqi
