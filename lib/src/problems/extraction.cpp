// Finding problems in played games.
#include <string>
#include <unordered_set>
#include <utility>

#include "game/replay_stamp.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/problems.hpp"
#include "problems/annotation.hpp"
#include "solver/position_solver.hpp"

namespace xiangqi {
namespace {

/// Whether the position may have a shortest mate of two or more moves. This quick test looks for
/// some mate, and not for all keys.
bool may_be_problem(const Position& position, const SolveOptions& options, NodeBudget& budget) {
  // A fourth move would make the test of a quiet position more than ten times as slow.
  constexpr int kUsualQuietLength = 3;
  const auto shortest_mate = [&](AttackMoves attack, int usual_length) {
    budget.renew(options.nodes);
    return MateSearch(position.side_to_move(), attack, budget)
        .shortest_mate(position.board(), options.max_moves.value_or(usual_length));
  };
  std::optional<int> length = shortest_mate(AttackMoves::kChecks, kLongestMate);
  if (!length && !options.checks_only)
    length = shortest_mate(AttackMoves::kAllMoves, kUsualQuietLength);
  return length > 1;
}

/// The position as the start of a problem, whose moves count from 1.
Position without_history(const Position& position) {
  Setup setup = position.setup();
  setup.quiet_plies = 0;
  setup.move_number = 1;
  return std::get<Position>(Position::from(setup, Position::Unreachable::kAllow));
}

/// The comment that says where a problem comes from. `played` is the game's next move, if any.
Message origin_comment(const Game& game, const Position& position, std::optional<Move> played,
                       Move key, Language language) {
  if (!played) return msg::kMateAtGamesEnd(position.move_number());
  if (played == key) return msg::kMateWasPlayed(position.move_number());
  return msg::kMateWasMissed(position.move_number(),
                             format_move(position, *played, notation_for_comments(game, language)));
}

/// Makes a problem of the position, if it has one mate of two or more moves.
std::optional<ExtractedProblem> problem_at(const Game& game, const Position& position,
                                           std::optional<Move> played,
                                           const SolveOptions& options) {
  GameEditor editor(without_history(position));
  JudgedProblem judged = judge_problem(editor.draft(), options);
  if (judged.solution.verdict != ProblemVerdict::kUnique || judged.solution.mate_in < 2)
    return std::nullopt;
  for (const std::string_view tag_name :
       {"Event", "Site", "Date", "Round", "Red", "Black", "Source"}) {
    if (const std::string_view value = tag(game, tag_name); !value.empty())
      editor.set_tag(tag_name, value);
  }
  const Move key = judged.solution.keys.front();
  editor.set_notes(
      kRoot, {origin_comment(game, position, played, key, options.language).text(options.language),
              "",
              {}});
  add_solver_lines(editor, judged.lines, options.language);
  set_solver_tags(editor, judged.solution);
  ExtractedProblem extracted{editor.finish(options.referee), std::move(judged.solution), 0,
                             played == key};
  extracted.problem.file = game.file;
  extracted.problem.number = game.number;
  extracted.problem.notation = game.notation;
  return extracted;
}

/// The most moves that are left after this one of a mate in `length`, of the kind that the solution
/// proves. It is 0 if the move gives up that mate.
int mate_left_after(const Position& position, Move move, int length, const Solution& solution,
                    NodeBudget& budget) {
  const AttackMoves attack =
      solution.mate_in <= solution.quiet_moves_to ? AttackMoves::kAllMoves : AttackMoves::kChecks;
  MateSearch search(position.side_to_move(), attack, budget);
  return search.mates_by(position.board(), move, length) ? length - 1 : 0;
}

}  // namespace

std::vector<ExtractedProblem> extract_problems(const Game& game, const SolveOptions& options) {
  check_solve_options(options);
  check_language(options.language);
  const ReplayedGame replayed(game);
  std::vector<ExtractedProblem> problems;
  if (!(*replayed).final_position) return problems;
  const std::vector<Move> moves = main_line(*replayed);
  NodeBudget budget(options.nodes, options.on_progress);
  std::unordered_set<std::uint64_t> seen;
  // While the game follows the last problem's mate: the most moves that are left of it, or else 0.
  int mate_left = 0;
  Position position = start_position(*replayed);
  for (std::size_t ply = 0; ply <= moves.size() && !budget.was_stopped(); ++ply) {
    const std::optional<Move> played =
        ply < moves.size() ? std::optional(moves[ply]) : std::nullopt;
    if (mate_left > 0) {
      const bool is_attack = (ply - static_cast<std::size_t>(problems.back().ply)) % 2 == 0;
      budget.renew(options.nodes);
      if (is_attack && played)
        mate_left = mate_left_after(position, *played, mate_left, problems.back().solution, budget);
    } else if (seen.insert(position.key()).second && may_be_problem(position, options, budget)) {
      if (std::optional<ExtractedProblem> found = problem_at(game, position, played, options)) {
        found->ply = static_cast<int>(ply);
        mate_left = found->was_played ? found->solution.mate_in.value_or(1) - 1 : 0;
        problems.push_back(std::move(*found));
      }
    }
    if (played) position.play(*played);
  }
  return problems;
}

}  // namespace xiangqi
