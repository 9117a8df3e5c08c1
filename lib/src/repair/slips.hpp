// The search for slips. A slip is a small mistake made in writing a game down: a wrong character,
// or a move that is doubled, missing or out of order. A slip usually makes some move illegal, but
// that move may come much later than the slip.
//
// `validate` and `repair` run this same search, with a small and a large budget. The parts are:
//   written_line  copies one line of play out of the record, so that edits to it can be tried;
//   explanations  lists every single slip that would account for the line's first illegal move;
//   ranking       orders those explanations by likelihood, using the model of play in move_odds;
//   slips         (this file) repeats the last two steps until the whole line is legal;
//   candidates    gives ids to the possible moves, so that a person can choose among them;
//   splice        makes an edit in the record's tree of moves.
// The search changes no record. check/move_faults words its result as advice in a diagnostic, and
// check/repairer applies its result.
#pragma once

#include <vector>

#include "repair/explanations.hpp"
#include "repair/ranking.hpp"

namespace xiangqi {

/// The budget of one game in `validate`, which allows a few milliseconds.
inline constexpr SearchBudget kQuickSearch{.moves_left = 300'000, .is_thorough = false};
/// The budget of one game in `repair`, which allows about a second.
inline constexpr SearchBudget kThoroughSearch{.moves_left = 30'000'000, .is_thorough = true};

/// What the search found for one illegal move. The repair is to undo `ranking.likeliest`.
struct PlannedRepair {
  Ranking ranking;
  bool is_guess = true;  ///< The evidence is too weak for `repair` to act without `--guess`.
};

/// The repairs that one line needs, in order. The indexes in each repair refer to the line as the
/// earlier repairs leave it.
struct RepairPlan {
  std::vector<PlannedRepair> repairs;
  /// True if the repairs make the whole line legal. Otherwise they only show how far the search
  /// got, and must not be applied.
  bool is_complete = false;
  bool has_guess = false;  ///< At least one of the repairs is a guess.
};

/// Searches for the slips that make a line illegal, and subtracts the work done from `budget`.
[[nodiscard]] RepairPlan plan_repairs(WrittenLine line, SearchBudget& budget,
                                      RespellingCache& respellings);

}  // namespace xiangqi
