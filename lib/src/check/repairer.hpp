// Repairing a record that has been found faulty, so that it can be checked afresh.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "check/locator.hpp"
#include "check/policy.hpp"
#include "repair/explanations.hpp"

namespace xiangqi {

class LineSplicer;

/// One for each record. A line is changed only if that makes all of it legal, or if a person
/// has chosen the move.
class Mender {
 public:
  Mender(Record& record, const CheckOptions& options) : record_(record), options_(options) {}

  /// For the side to move, the main line and every variation that can be reached. What replaying
  /// the record had shown must have been forgotten.
  void mend_moves();
  /// From a symmetrical position, Chinese moves are as legal for one side as for the other, and
  /// only their numerals tell. For a record that has been replayed; false if nothing was changed.
  bool mend_side_by_numerals();
  /// For a record that has been replayed. False if nothing was changed.
  bool mend_result();
  /// After the last replay: says of the faults that are left why they are, and leaves the tag.
  void finish(Locator& locator);

 private:
  class VariationMender;
  struct Step {
    Explanation explanation;
    bool guessed = false;
    std::string chosen{};
    std::vector<Explanation> rivals{};
  };
  /// A fault that is left, with the reason.
  struct Doubt {
    Span span;
    int ply = 0;
    Message advice;
  };

  /// False if it only puts in the chosen moves.
  [[nodiscard]] bool searches() const { return options_.repair != RepairMode::kNone; }
  [[nodiscard]] bool guesses() const { return options_.repair == RepairMode::kGuess; }
  void choose_notation(const Position& start);
  void mend_impossible_start(const Position& turned);
  [[nodiscard]] WrittenLine written_line(NodeId first, const Position& start) const;
  /// Leaves the line's nodes with their moves, as far as they are legal.
  void mend_line(NodeId first, const Position& start, int first_ply);
  void put_in_chosen_moves(NodeId first, const Position& start, int first_ply);
  /// For the first step of a plan, before it is carried out.
  [[nodiscard]] std::vector<Candidate> candidates_of(const Step& step, const WrittenLine& line,
                                                     NodeId first) const;
  /// The repairs that make the line legal. If there are none to make, `advice` may say why.
  [[nodiscard]] std::vector<Step> plan(WrittenLine line, Message& advice);
  void carry_out(const Step& step, WrittenLine& line, LineSplicer& splicer, int first_ply);
  void turn_start(bool guessed);
  [[nodiscard]] std::string in_comment(const Message& message) const;
  void note(AppliedRepair repair, NodeId node, Span span);

  Record& record_;
  const CheckOptions& options_;
  Reading reading_;
  std::int64_t budget_ = 0;
  std::vector<Span> spans_;  // By repair.
  std::vector<Doubt> doubts_;
};

}  // namespace xiangqi
