// Changing a faulty record so that it is legal. repair/slips.hpp finds what to change. This file
// decides whether the evidence is good enough, makes the change, and documents it in the record.
#pragma once

#include <string>
#include <vector>

#include "check/locator.hpp"
#include "check/policy.hpp"
#include "repair/slips.hpp"

namespace xiangqi {

class LineSplicer;

/// Repairs one record. A line is changed only if the whole line becomes legal, or if a person has
/// chosen the move. `Checker` replays the record again after each step that changes it.
class Repairer {
 public:
  Repairer(Record& record, const CheckOptions& options, RespellingCache& respellings)
      : record_(record), options_(options), respellings_(respellings) {}

  /// Puts in the moves of `CheckOptions::chosen`, and changes nothing else. The results of any
  /// earlier replay must have been cleared from the record.
  void apply_chosen_moves();
  /// Puts in the chosen moves too, and then searches for slips in the side to move, the main line
  /// and every variation that can be reached. The results of any replay must have been cleared.
  void repair_moves();
  /// Corrects the side to move if the numerals of every Chinese move contradict it. From a
  /// symmetrical position such moves are legal for either side, so that replaying finds no fault.
  /// The record must have been replayed. Returns whether the record was changed.
  bool repair_side_by_numerals();
  /// Sets the result of a game that ends in mate, if the result is missing or wrong. The record
  /// must have been replayed. Returns whether the record was changed.
  bool repair_result();
  /// Call this after the last replay. It tells in each remaining error why that error was not
  /// repaired, gives each repair its line and column, and sets the Repaired tag.
  void finish(Locator& locator);

 private:
  /// A function that edits the line beginning at a node, given the position and ply of that node.
  using LineEdit = void (Repairer::*)(NodeId first, const Position& start, int first_ply);
  class VariationVisitor;

  /// A fault that was left alone. The span and the ply identify the fault's finding.
  struct UnrepairedFault {
    Span span;
    int ply = 0;  ///< Zero for the start position, and -1 for the result.
    Message reason;
  };

  /// Whether the user accepts repairs that are only guesses.
  [[nodiscard]] bool may_guess() const { return options_.repair == RepairMode::kGuess; }
  /// Chooses the notation by the spelling of most moves, since a slip can resemble other notations.
  void choose_notation(const Position& start);
  /// Applies the edit to the main line and then to every variation that can be reached.
  void edit_every_line(LineEdit edit);
  /// Applies the edit, and then resolves the line's legal moves so that its variations are reached.
  void edit_and_resolve(LineEdit edit, NodeId first, const Position& start, int first_ply);
  /// Drops the nodes that repairs have unlinked, and recomputes the traits of the record.
  void tidy_record();

  /// Puts in each move of `CheckOptions::chosen` that belongs to the line beginning at `first`.
  void apply_chosen_to_line(NodeId first, const Position& start, int first_ply);
  /// Puts the chosen moves into the line beginning at `first`, and then undoes its slips if that
  /// makes the whole line legal. Otherwise it may note why the line was left alone.
  void repair_line(NodeId first, const Position& start, int first_ply);
  /// Decides whether an impossible start position is to be repaired by giving the move to the other
  /// side, as in `turned`. If so, changes the side and returns true.
  bool repair_impossible_start(const Position& turned);
  /// The repairs that make the line legal and that the options allow. If there are none, `refusal`
  /// may be set to the reason.
  [[nodiscard]] std::vector<PlannedRepair> allowed_repairs(const WrittenLine& line,
                                                           Message& refusal);
  /// The moves that a person could choose in place of a guess. The line must be as yet unchanged.
  [[nodiscard]] std::vector<Candidate> rival_candidates(const Ranking& ranking,
                                                        const WrittenLine& line,
                                                        NodeId first) const;
  /// Undoes a slip in both `line` and the record's tree. `repair` comes with `guessed`, `chosen`
  /// and `rivals` set; its other members are filled in here.
  void apply_repair(const Explanation& found, AppliedRepair repair, WrittenLine& line,
                    LineSplicer& splicer, int first_ply);
  /// Gives the first move to the other side, and logs `repair` for that change.
  void change_side_to_move(AppliedRepair repair);
  /// Words a message for a comment that is written into the game.
  [[nodiscard]] std::string comment_text(const Message& message) const;
  /// Adds the repair to `Game::repairs`, and describes it in a comment on the node.
  void log_repair(AppliedRepair repair, NodeId node, Span span);

  Record& record_;
  const CheckOptions& options_;
  RespellingCache& respellings_;
  /// How ambiguous move texts are read, as `choose_notation` decided.
  NotationChoice reading_;
  Traits original_traits_ = 0;  // The record's traits before `choose_notation` narrowed them.
  /// The work left for finding slips, which all the lines of the game share.
  SearchBudget budget_ = kThoroughSearch;
  std::vector<Span> repair_spans_;  // The place in the source of each entry of `Game::repairs`.
  /// The faults that were left alone, with the reasons that `finish` adds to their errors.
  std::vector<UnrepairedFault> unrepaired_;
};

}  // namespace xiangqi
