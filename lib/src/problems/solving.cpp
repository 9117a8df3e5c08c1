// Solving a position, or the problem that a game holds.
#include "xiangqi/solving.hpp"

#include <utility>

#include "game/replay_stamp.hpp"
#include "messages/catalogue/problems.hpp"
#include "problems/annotation.hpp"
#include "solver/position_solver.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {

Solution solve(const Position& position, const SolveOptions& options) {
  return judge_problem(GameEditor(position).draft(), options).solution;
}

bool is_problem(const Game& game) {
  const ReplayedGame replayed(game);
  return (*replayed).final_position && game.start.pieces != Setup::opening().pieces;
}

std::optional<Solution> solve_problem(Game& game, const SolveOptions& options) {
  check_solve_options(options);
  check_language(options.language);
  if (!is_problem(game)) return std::nullopt;
  // The work is done on a copy, so that the game is unchanged if `on_progress` throws.
  GameEditor own_record{Game(game)};
  remove_solver_lines(own_record);
  JudgedProblem judged = judge_problem(own_record.draft(), options);
  // A search that found less than an earlier one leaves the earlier lines in place. A record with a
  // bad move gets no lines, as its true moves are not known.
  const bool gets_lines =
      (judged.solution.mate_in || judged.solution.is_flawed) && game.bad_moves.empty();
  if (gets_lines) {
    add_solver_lines(own_record, judged.lines, options.language);
    own_record.check(options.referee);
    game = own_record.draft();
  }
  GameEditor editor(&game);
  set_solver_tags(editor, judged.solution);
  Solution& solution = judged.solution;
  const std::optional<int> tagged = parse_number(tag(game, "RecordedMateIn"));
  if (solution.mate_in && tagged && solution.objection.empty()) {
    solution.objection = msg::kTagGivesOtherLength(*tagged);
    solution.is_flawed = true;
  }
  return std::move(solution);
}

}  // namespace xiangqi
