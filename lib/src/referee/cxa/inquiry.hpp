// What one search works with: a limit, and answers to the questions that the book leaves open.
#pragma once

#include <cstdint>

namespace xiangqi::cxa {

/// The edition of the rule book.
enum class Edition : std::uint8_t { k2011, k2020 };

/// A way to answer the questions that the rule book leaves open. Each interpretation differs from
/// `kUsual` in one answer, and a ruling is certain if they all give the same result.
enum class Interpretation : std::uint8_t {
  kUsual,
  kFewerNewThreats,  ///< A threat is old if its victim was open to any attack before.
  /// A threat is old only if the same piece could really carry it out before.
  kMoreNewThreats,
  /// The exception in article 26.2, for a piece that holds a draw, never applies.
  kNoDrawingPost,
  kProtectorsArePinned,   ///< A protector does not chase if it would lose more than it takes.
  kTwoAdvisorsBeatHorse,  ///< Two advisors or elephants are worth more than a horse.
  kLongerLines,           ///< A line may have more checks than usual.
};

/// What the searches for one question share: the edition and interpretation to follow, and a budget
/// of moves that they may try.
class SearchContext {
 public:
  /// The limit is on moves tried, not on time, so that a ruling is the same on every machine.
  SearchContext(Interpretation interpretation, int moves, Edition edition = Edition::k2011)
      : interpretation_(interpretation), edition_(edition), moves_left_(moves) {}

  [[nodiscard]] Edition edition() const { return edition_; }

  /// Whether the search is to follow this interpretation. The question is recorded for `consulted`,
  /// so ask only where the answer makes a difference.
  [[nodiscard]] bool follows(Interpretation other) {
    consulted_ |= mask_of(other);
    return other == interpretation_;
  }
  /// Whether `follows(other)` was ever asked. If not, a search under that interpretation would give
  /// the same result, and need not be run.
  [[nodiscard]] bool consulted(Interpretation other) const {
    return (consulted_ & mask_of(other)) != 0;
  }
  // The most checks that a line may have, to give mate and to win material.
  [[nodiscard]] int checks_to_mate() { return follows(Interpretation::kLongerLines) ? 10 : 8; }
  [[nodiscard]] int checks_to_gain() { return follows(Interpretation::kLongerLines) ? 4 : 3; }

  /// Charges one move to the budget. Returns false if the budget is used up.
  [[nodiscard]] bool spend_move() { return --moves_left_ >= 0; }
  [[nodiscard]] bool ran_out() const { return moves_left_ < 0; }
  [[nodiscard]] int moves_left() const { return moves_left_; }

 private:
  static constexpr unsigned mask_of(Interpretation other) {
    return 1U << static_cast<unsigned>(other);
  }

  Interpretation interpretation_;
  Edition edition_;
  int moves_left_;
  unsigned consulted_ = 0;
};

}  // namespace xiangqi::cxa
