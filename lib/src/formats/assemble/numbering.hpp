// The move numbers of one line of play. They never decide whose move it is, but they show where a
// move belongs, whether it was played or only quoted, and whether one is missing.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/tokens/tokens.hpp"

namespace xiangqi::loose_text {

struct NextNumber {
  MoveNumber number;
  int moves_before = 0;
};

/// Numbers are compared as counts of half-moves: 2n is the first move under the number n, and 2n+1
/// the reply to it.
class Numbering {
 public:
  /// Moves whose numbers follow on from each other. It lasts until the next begins.
  struct Stretch {
    int ply = 0;  ///< How many moves of the line come before it.
    int count = 0;
    MoveNumber first;
  };

  [[nodiscard]] int plies() const { return plies_; }
  [[nodiscard]] bool is_known() const { return !stretches_.empty(); }
  /// The count of the next move; 0 if that is not known or the record numbers every ply.
  [[nodiscard]] int count() const;
  [[nodiscard]] int last_number() const { return last_number_; }
  [[nodiscard]] bool is_bracketed() const {
    return is_known() && stretches_.front().first.bracketed;
  }
  [[nodiscard]] bool number_is_due() const { return count() % 2 == 0; }
  /// Whether every number so far has been the same.
  [[nodiscard]] bool is_constant() const {
    return is_known() && stretches_.size() == 1 && last_number_ == stretches_.front().first.value;
  }

  /// Whether the number is the right one after some further plies.
  [[nodiscard]] bool fits(const MoveNumber& number, int further_plies = 0) const;
  [[nodiscard]] bool fits(const std::optional<NextNumber>& next, int further_plies = 0) const {
    return next && fits(next->number, next->moves_before + further_plies);
  }
  /// The next number that has a move, on this line of text or at the start of one not far below.
  /// It passes no more moves without a number than `most_moves`.
  [[nodiscard]] std::optional<NextNumber> next_number(std::string_view text, std::size_t offset,
                                                      int most_moves = 3) const;
  /// How many moves come before the one that the line already has under this number.
  [[nodiscard]] std::optional<int> ply_of(const MoveNumber& number) const;
  /// Whether the number is one that the line has leapt over, as the first row of two columns does.
  [[nodiscard]] bool fills_gap(const MoveNumber& number) const;

  /// Takes the number of the next move.
  void note(const MoveNumber& number, bool is_blacks_turn);
  /// From now on, numbers are expected to count plies.
  void count_plies();
  void forget() { stretches_.clear(); }
  void add_plies(int plies, std::optional<int> last_number = {});
  void go_back_to(int ply);

  /// The plies in the order of their numbers, which the numbering then follows. Empty, with no
  /// change, if they are in that order already, or if a number occurs twice.
  std::vector<int> sort();
  /// Adds a doubt to the record for each place where a move seems to be missing.
  void report_gaps(Record& record) const;
  [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }

 private:
  [[nodiscard]] int count_of(const MoveNumber& number) const;
  [[nodiscard]] int length_of(std::size_t stretch) const;
  [[nodiscard]] int next_count() const {
    return stretches_.back().count + plies_ - stretches_.back().ply;
  }

  int plies_ = 0;
  int last_number_ = 0;
  std::vector<Stretch> stretches_;
  bool counts_plies_ = false;
  bool pairs_may_begin_with_black_ = false;  // As in "1. Black Red 2. Black Red".
};

}  // namespace xiangqi::loose_text
