#include "repair/slips.hpp"

#include <array>
#include <utility>

namespace xiangqi {
namespace {

// A line that needs more repairs than this is probably not a miswritten game at all.
constexpr std::size_t kMaxRepairsOfLine = 8;

/// Whether a piece that was left out of the start position would explain the illegal move just as
/// well as the slip does, with no change to the moves.
bool start_may_be_wrong(const Explanation& explanation, const WrittenLine& line) {
  return line.game_is_set_up && explanation.slip != Slip::kDoubling &&
         is_legal_with_extra_piece(line.start.setup(), line);
}

}  // namespace

RepairPlan plan_repairs(WrittenLine line, SearchBudget& budget, RespellingCache& respellings) {
  RepairPlan plan;
  while (true) {
    const std::vector<Move> played = play_line(line.start, line.patterns, line.reading).moves;
    plan.is_complete = played.size() == line.patterns.size();
    if (plan.is_complete || plan.repairs.size() == kMaxRepairsOfLine) return plan;
    std::vector<Explanation> found = find_explanations(line, played, budget, respellings);
    if (found.empty()) return plan;
    const bool was_cut_short = budget.moves_left <= 0;
    PlannedRepair& repair = plan.repairs.emplace_back(
        PlannedRepair{rank_explanations(line, played, std::move(found), budget)});
    const Ranking& ranking = repair.ranking;
    repair.is_guess =
        was_cut_short || !ranking.is_sure || start_may_be_wrong(ranking.likeliest, line);
    plan.has_guess = plan.has_guess || repair.is_guess;
    if (!ranking.is_repairable) return plan;

    const int jumps = count_number_jumps(line.clues);
    undo_slip(ranking.likeliest, line);
    // If undoing the slip upsets the move numbers, then the moves were numbered after the slip was
    // made. Such numbers are no evidence about any later slip either.
    if (count_number_jumps(line.clues) > jumps) {
      for (MoveClues& clue : line.clues) clue.ply.reset();
    }
  }
}

std::string_view name(RepairKind kind) {
  constexpr std::array<std::string_view, 8> kRepairNames{
      "character",       "doubled-move", "doubled-pair",   "missing-move",
      "exchanged-moves", "side-to-move", "missing-result", "wrong-result"};
  return kRepairNames.at(static_cast<std::size_t>(kind));
}

}  // namespace xiangqi
