// The one place where records of every format are checked against the rules.
//
// A reader produces a `Record` whose moves are only patterns of text. `Checker` replays the record,
// resolves each pattern to a move, and turns whatever is wrong into diagnostics. Its helpers are:
//   notation_choice  decides what an ambiguous notation means, once for the whole game;
//   plain_run        is the fast loop that plays ordinary moves;
//   move_faults      reports a bad move, with advice on the slip behind it;
//   ending           compares the recorded result with how the game ended;
//   consistency      compares the moves with the move numbers and other evidence;
//   repairer         changes a faulty record between two replays, if repairs were asked for;
//   policy           holds the options, including which diagnostics are allowed or denied;
//   locator          finds the line, column and excerpt of each diagnostic.
#pragma once

#include <utility>

#include "check/locator.hpp"
#include "check/policy.hpp"
#include "game/record.hpp"
#include "referee/history.hpp"
#include "repair/explanations.hpp"

namespace xiangqi {

/// Checks one record after another, reusing its memory. Each thread needs a checker of its own.
class Checker {
 public:
  explicit Checker(CheckOptions options) : options_(std::move(options)) {}

  /// Resolves every move that can be reached, referees the main line, and turns all findings into
  /// diagnostics. The tree of moves is changed only if the options ask for repairs.
  void check(Record& record, Locator& locator);
  /// Turns the record's findings into diagnostics, with their final severity, line and column. This
  /// is the last step of `check`. Call it alone for a fault of a whole file, which has no moves.
  void publish_findings(Record& record, Locator& locator) const;

 private:
  /// Checks the start position and then plays the moves. If `suggest` is set, the diagnostic of a
  /// bad move includes advice from the search for slips.
  void replay(Record& record, bool suggest);
  /// Replays the record, and again after each repair that the options ask for.
  void replay_and_repair(Record& record, Locator& locator);
  /// Plays the main line and all variations from a valid start position.
  void play_moves(Record& record, const Position& start, bool suggest);

  CheckOptions options_;
  /// The referee's record of the main line that is being replayed.
  History history_;
  RespellingCache respellings_;
};

}  // namespace xiangqi
