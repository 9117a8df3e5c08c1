// What counts as a gain of material (articles 1.2 and 26.6).
#pragma once

#include "referee/cxa/inquiry.hpp"
#include "rules/geometry.hpp"

namespace xiangqi::cxa {

/// The material that the attacker has won in a line, minus what he has lost (articles 1.2 and
/// 26.6). The rules have three classes of piece: chariots, horses and cannons; advisors and
/// elephants; and soldiers that have crossed the river. Each function takes the piece's `origin`,
/// because a soldier counts only if it had crossed the river before the line began.
class MaterialBalance {
 public:
  void win(Piece piece, Point origin) { count(piece, origin, 1); }
  void lose(Piece piece, Point origin) { count(piece, origin, -1); }
  /// Like `lose`, for a piece that the attacker sacrificed by capturing or checking with it.
  void sacrifice(Piece piece, Point origin) {
    lose(piece, origin);
    sacrificed_soldier_ = sacrificed_soldier_ || piece.kind() == Kind::kSoldier;
  }
  /// Makes an even trade count as a gain. That is the rule for an attacker that is pinned or is
  /// needed as a protector (article 26.5).
  void accept_even_trade() { even_trade_counts_ = true; }

  /// Whether the balance is a gain only because of `accept_even_trade`.
  [[nodiscard]] bool is_even_trade() const { return even_trade_counts_ && score() == 1; }

  [[nodiscard]] bool is_gain(SearchContext& context) const {
    const bool rate_matters = horses_ * advisors_and_elephants_ < 0 &&
                              distance(advisors_and_elephants_, 0) >= 2 * distance(horses_, 0);
    return rate_matters && context.follows(Interpretation::kTwoAdvisorsBeatHorse)
               ? advisors_and_elephants_ > 0
               : score() > 0;
  }
  /// The balance as a number, which is positive for a gain. The weights are such that no number of
  /// pieces of one class makes up for a piece of a higher class. The exception is that sacrificing
  /// a soldier is a gain only if it wins a chariot.
  [[nodiscard]] int score() const {
    constexpr int kHorse = 200;
    constexpr int kAdvisorOrElephant = 20;
    const int sacrifice_cost = sacrificed_soldier_ ? 2 * kHorse - kAdvisorOrElephant / 2 : 0;
    return kHorse * horses_ + kAdvisorOrElephant * advisors_and_elephants_ + 2 * soldiers_ +
           static_cast<int>(even_trade_counts_) - sacrifice_cost;
  }

 private:
  void count(Piece piece, Point origin, int sign) {
    switch (piece.kind()) {
      case Kind::kChariot: horses_ += 2 * sign; break;
      case Kind::kHorse:
      case Kind::kCannon: horses_ += sign; break;
      case Kind::kSoldier: soldiers_ += across_river(piece.side(), origin) ? sign : 0; break;
      default: advisors_and_elephants_ += sign;
    }
  }

  int horses_ = 0;  // In units of a horse. A cannon counts as one, and a chariot as two.
  int advisors_and_elephants_ = 0;  // Advisors and elephants.
  int soldiers_ = 0;
  bool sacrificed_soldier_ = false;
  bool even_trade_counts_ = false;
};

/// The value of one piece on the scale of `MaterialBalance::score`.
inline int material_value(Piece piece, Point origin) {
  MaterialBalance balance;
  balance.win(piece, origin);
  return balance.score();
}

}  // namespace xiangqi::cxa
