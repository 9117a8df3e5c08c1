#include "repair/move_odds.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace xiangqi {
namespace {

// Where the weights begin for the direction of the move: back, sideways or forward.
constexpr int kByDirection = 0;
// Where the weights begin for the rank that the piece moves to, counted from the mover's side.
constexpr int kByRank = kByDirection + 7 * 3;
// Where the weights begin for how far from the centre file the piece ends up.
constexpr int kByFile = kByRank + 7 * 10;
// Where the weights begin for the rank that the piece leaves, in five classes: 0, 1, 2, either 3 or
// 4, and across the river.
constexpr int kByOrigin = kByFile + 7 * 5;
// Where the weights begin for the kind of the captured piece.
constexpr int kByVictim = kByOrigin + 7 * 5;
// Where the weights begin for a move by the piece that also made this side's previous move.
constexpr int kBySamePiece = kByVictim + 7;
// Where the weights begin for a move that gives check.
constexpr int kByCheck = kBySamePiece + 7;
// Where the weights begin for a move with at most 20 pieces left on the board.
constexpr int kByEndgame = kByCheck + 7;
// Where the weights begin for the material that the move captures less the material that it risks,
// in nine classes.
constexpr int kByBalance = kByEndgame + 7;
// Where the weights begin for the material that the piece risked by staying where it was, in four
// classes.
constexpr int kByEscape = kByBalance + 9;
// Where the weights begin for the material that the moved piece threatens to win, in four classes.
constexpr int kByThreat = kByEscape + 4;
// Where the weights begin for the material that the move leaves hanging elsewhere, in four classes.
constexpr int kByNeglect = kByThreat + 4;
// Where the weights begin for the kind of the most valuable piece that the moved piece attacks.
constexpr int kByNewAttack = kByNeglect + 4;
// The index of the feature "the move captures the piece that the opponent has just moved".
constexpr int kCapturesLastMoved = kByNewAttack + 7;
/// The index of the feature "the best target of the moved piece is the piece that the opponent has
/// just moved".
constexpr int kAttacksLastMoved = kCapturesLastMoved + 1;
static_assert(kAttacksLastMoved + 1 == kMoveFeatureCount);

// The weight of each feature, in tenths of a natural logarithm. The test
// Repairs.DISABLED_PrintTheMoveWeights fitted these to half of the reference games. Kinds of piece
// are in the order of `Kind`.
// clang-format off
constexpr auto kMoveWeights = std::to_array<std::int16_t>({
    // kByDirection: a row for each kind, and columns for back, sideways and forward.
      5,   2,  -9,
     -3,   0,   1,
     -1,   0,   0,
      0,   0,   4,
     -1,   4,  -1,
     -1,   1,  -1,
      0,  -1,   3,
    // kByRank: a row for each kind, and a column for each rank.
      1,   1,  -3,   0,   0,   0,   0,   0,   0,   0,
     -2,   1,  -1,   0,   0,   0,   0,   0,   0,   0,
     -3,   0,   1,   0,   1,   0,   0,   0,   0,   0,
    -11,  -8,   2,   3,   6,   8,   5,   2,   0,  -3,
      1,  -5,  -8,   0,   4,   2,   4,  -1,   0,   3,
     -3,   0,   3,  -1,   1,  -1,   0,  -1,  -1,   2,
      0,   0,   0,   0,   2,   5,   5,  -2,   4, -13,
    // kByFile: a row for each kind, and columns from the centre file to the edge.
      0,  -2,   0,   0,   0,
      1,  -4,   0,   0,   0,
     11,   0,  -2,   0, -10,
      2,   5,   5,   0,  -7,
      1,   3,   1,   2,  -6,
      5,  -2,   0,  -4,   0,
     -2,   6,   4,   2,  -9,
    // kByOrigin: a row for each kind, and columns from the back rank to across the river.
     -4,  -3,   6,   0,   0,
      2,  -4,   0,   0,   0,
     -1,   0,  -2,   2,   0,
     15,   3,  -3,  -7,  -4,
      8,   4,   0,  -7,  -5,
      1,   0,  -4,   1,   1,
      0,   0,   0,   3,  -1,
    // A row each for kByVictim, kBySamePiece, kByCheck and kByEndgame, with a column for each kind.
      0,  -7,   0,   6,  14,  10,   8,
      9,   0,   4,   1,   0,   1,   7,
      1,  20,  11,  20,  28,  15,   7,
      5,   4,  -3,  -2,  -3,  -3,   1,
    // kByBalance: from the greatest loss of material to the greatest gain.
    -35, -32, -22, -16,   4,  11,  22,  29,  39,
    // A row each for kByEscape, kByThreat and kByNeglect, from the least material to the most.
      2,   6,   2,   3,
      4,   4,   8,   9,
     -8, -16, -31, -43,
    // kByNewAttack: a column for each kind of attacked piece.
      0,   2,   2,   5,   1,   6,   1,
    // kCapturesLastMoved and kAttacksLastMoved.
     12,   3,
});
// clang-format on

static_assert(kMoveWeights.size() == kMoveFeatureCount);

using PiecePoints = SmallList<Point, kPoints.size()>;

/// The material value of a piece, where a soldier is worth 1.
int value_of(Piece piece) {
  constexpr std::array kValues{0, 50, 2, 2, 4, 9, 4, 1};
  return kValues[ix(piece.kind())];
}

/// Sorts an amount of material into five classes: 0 for nothing, 1 for a soldier, 2 for an advisor
/// or elephant, 3 for a horse or cannon, and 4 for more.
int value_class(int value) { return value <= 1 ? value : value <= 3 ? 2 : value <= 5 ? 3 : 4; }

/// The piece's kind as a number from 0, which selects its row in a group of weights.
int kind_row(Piece piece) { return static_cast<int>(piece.kind()) - 1; }

/// Finds the features of the moves in one position. To judge what material a move wins or risks, it
/// looks no further than one capture and one recapture.
class MoveFeatureFinder {
 public:
  MoveFeatureFinder(const Position& position, RecentMoves recent)
      : board_(position.board()), side_(position.side_to_move()), recent_(recent) {
    for (const Side side : {Side::kRed, Side::kBlack})
      for_each_point(board_, side, [&](Point point) { pieces_[ix(side)].push_back(point); });
    for (const Point point : pieces_[ix(side_)]) {
      risks_[point.index()] = risk_on(point);
      if (risks_[point.index()] > 0) hanging_.push_back(point);
    }
  }

  /// The features of one legal move. The move is tried on the board and taken back.
  MoveFeatures features(Move move) {
    MoveFeatures found;
    const auto add = [&](int feature) { found.push_back(static_cast<std::uint16_t>(feature)); };
    const auto add_by_value = [&](int group, int value) {
      if (value > 0) add(group + value_class(value) - 1);
    };
    const auto own_rank = [&](Point point) {
      return side_ == Side::kRed ? point.rank() : kRanks - 1 - point.rank();
    };
    const int row = kind_row(piece_on(board_, move.from));
    const int from = own_rank(move.from);
    const int to = own_rank(move.to);
    add(kByDirection + row * 3 + std::clamp(to - from, -1, 1) + 1);
    add(kByRank + row * 10 + to);
    add(kByFile + row * 5 + distance(move.to.file(), 4));
    add(kByOrigin + row * 5 + (from <= 3 ? from : from == 4 ? 3 : 4));
    if (recent_.own == move.from) add(kBySamePiece + row);
    if (pieces_[0].size() + pieces_[1].size() <= 20) add(kByEndgame + row);
    add_by_value(kByEscape, risks_[move.from.index()]);

    const Piece captured = move_piece(board_, move);
    moved_to_ = move.to;
    if (captured) add(kByVictim + kind_row(captured));
    if (recent_.opponents == move.to) add(kCapturesLastMoved);
    const int balance = value_of(captured) - risk_on(move.to);
    add(kByBalance + 4 + (balance < 0 ? -value_class(-balance) : value_class(balance)));
    int neglected = 0;
    for (const Point point : hanging_) {
      if (point != move.from) neglected = std::max(neglected, risk_on(point));
    }
    add_by_value(kByNeglect, neglected);
    if (general_is_attacked(board_, opponent(side_))) {
      add(kByCheck + row);
    } else if (const std::optional<Point> target = best_target(move.to)) {
      add(kByNewAttack + kind_row(piece_on(board_, *target)));
      add_by_value(kByThreat, gain_by({move.to, *target}));
      if (recent_.opponents == target) add(kAttacksLastMoved);
    }
    unmove_piece(board_, move, captured);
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
    for (const Point from : pieces_[ix(side)]) consider(from);
    if (moved_to_) consider(*moved_to_);
    return best;
  }

  /// The opponent's most valuable piece that the piece on `from` attacks.
  [[nodiscard]] std::optional<Point> best_target(Point from) const {
    std::optional<Point> best;
    for (const Point to : pieces_[ix(opponent(side_))]) {
      if (to != from && can_reach(board_, {from, to}) &&
          (!best || value_of(piece_on(board_, to)) > value_of(piece_on(board_, *best))))
        best = to;
    }
    return best;
  }

  /// The material that a capture wins, allowing for a recapture. It is never below zero.
  int gain_by(Move capture) {
    const Piece attacker = piece_on(board_, capture.from);
    const Piece victim = move_piece(board_, capture);
    const bool answered = cheapest_attacker(victim.side(), capture.to).has_value();
    unmove_piece(board_, capture, victim);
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
  std::array<PiecePoints, 2> pieces_;  // Where the pieces of each side stand before the move.
  std::optional<Point> moved_to_;      // The end of the move that is being examined.
  std::array<int, Point::kIndexLimit> risks_{};  // `risk_on` for each of the mover's pieces.
  PiecePoints hanging_;  // The mover's pieces that the opponent would gain by capturing.
};

}  // namespace

std::vector<MoveFeatures> features_of(const Position& position, RecentMoves recent,
                                      const std::vector<Move>& moves) {
  MoveFeatureFinder finder(position, recent);
  std::vector<MoveFeatures> features;
  features.reserve(moves.size());
  for (const Move move : moves) features.push_back(finder.features(move));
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
