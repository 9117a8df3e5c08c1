// Tracking the move numbers of one line of play. Numbers never decide whose move it is. They show
// where a move belongs, whether it was played or only quoted, and whether a move is missing.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/tokens/tokens.hpp"

namespace xiangqi::loose_text {

/// A move number that was found by looking ahead, and how many unnumbered moves stand before it.
struct NextNumber {
  MoveNumber number;
  int moves_before = 0;
};

/// The move numbers that one line of play has had so far. Numbers are compared as "counts" of
/// half-moves: the count 2n is the first move under the number n, and 2n+1 is the reply.
class Numbering {
 public:
  /// A run of moves whose numbers follow on without a jump. It lasts until the next run begins.
  struct NumberRun {
    int ply = 0;  ///< How many moves of the line come before the run.
    /// The count of the run's first move.
    int count = 0;
    /// The number that begins the run.
    MoveNumber first;
  };

  [[nodiscard]] int plies() const { return plies_; }
  /// Whether the line has had any move number.
  [[nodiscard]] bool is_known() const { return !runs_.empty(); }
  /// Twice the number of the next move, plus one if it is a reply. 0 if the line has had no number,
  /// or if the text numbers every ply.
  [[nodiscard]] int count() const;
  /// The latest move number of the line, such as 12 after "12. 炮二平五". It is 0 before any
  /// number.
  [[nodiscard]] int last_number() const { return last_number_; }
  /// Whether the line writes its numbers in brackets, as "(1)" or "1)".
  [[nodiscard]] bool is_bracketed() const { return is_known() && runs_.front().first.bracketed; }
  /// Whether the next move is the first of a pair, and so should have a number.
  [[nodiscard]] bool number_is_due() const { return count() % 2 == 0; }
  /// Whether every number so far has been the same.
  [[nodiscard]] bool is_constant() const {
    return is_known() && runs_.size() == 1 && last_number_ == runs_.front().first.value;
  }

  /// Whether this is the number expected now, or after `further_plies` more moves.
  [[nodiscard]] bool fits(const MoveNumber& number, int further_plies = 0) const;
  [[nodiscard]] bool fits(const std::optional<NextNumber>& next, int further_plies = 0) const {
    return next && fits(next->number, next->moves_before + further_plies);
  }
  /// Looks ahead for the next numbered move, on this line of text or at the start of a line not far
  /// below. It gives up after more than `most_moves` moves without a number.
  [[nodiscard]] std::optional<NextNumber> next_number(std::string_view text, std::size_t offset,
                                                      int most_moves = 3) const;
  /// If the line already has a move under this number, how many moves come before that move.
  [[nodiscard]] std::optional<int> ply_of(const MoveNumber& number) const;
  /// Whether the line has skipped this number. A score sheet in two columns has 1 and 21 in its
  /// first row, and 2 then fills the gap.
  [[nodiscard]] bool fills_gap(const MoveNumber& number) const;

  /// Records the number of the next move, starting a new run if the number is not the expected one.
  void record_number(const MoveNumber& number, bool is_blacks_turn);
  /// Switches to expecting a new number for every ply, as in "1. h2e2 2. h9g7".
  void count_plies();
  /// Discards the numbers so far, for a game whose numbers mean nothing.
  void discard_numbers() { runs_.clear(); }
  /// Advances by some moves. `last_number` is the last number among them, if they had any.
  void add_plies(int plies, std::optional<int> last_number = {});
  /// Shortens the line to its first `ply` moves.
  void go_back_to(int ply);

  /// Sorts the runs by their numbers, and returns the plies in their new order. Returns an empty
  /// list, and changes nothing, if they are in order already or a number occurs twice.
  std::vector<int> sort();
  /// Adds a doubt to the record for each place where a move seems to be missing.
  void report_gaps(Record& record) const;
  [[nodiscard]] const std::vector<NumberRun>& runs() const { return runs_; }

 private:
  /// Converts a move number to the scale of `count`.
  [[nodiscard]] int count_of(const MoveNumber& number) const;
  /// The number of plies in the run at this index.
  [[nodiscard]] int length_of(std::size_t run) const;
  /// The count that the next move has if the last run continues.
  [[nodiscard]] int next_count() const { return runs_.back().count + plies_ - runs_.back().ply; }

  int plies_ = 0;
  int last_number_ = 0;
  std::vector<NumberRun> runs_;
  // True if the text gives every ply its own number.
  bool counts_plies_ = false;
  // Black moves first, and the text may number the pairs as "1. Black Red 2. Black Red".
  bool pairs_may_begin_with_black_ = false;
};

}  // namespace xiangqi::loose_text
