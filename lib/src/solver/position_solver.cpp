#include "solver/position_solver.hpp"

#include <algorithm>
#include <utility>

#include "messages/catalogue/problems.hpp"
#include "messages/failure.hpp"

namespace xiangqi {
namespace {

// Nearly every search of all moves ends only when its budget does, while nearly every search of
// checks ends long before. So the first gets just a share, unless the user asks for a length.
constexpr std::uint64_t kUsualQuietShare = 20;
constexpr std::uint64_t kQuietShareForExpectedMate = 4;

}  // namespace

PositionSolver::PositionSolver(const Position& position, const SolveOptions& options)
    : board_(position.board()),
      options_(options),
      longest_(options.max_moves.value_or(kLongestMate)),
      budget_(options.nodes, options.on_progress),
      by_checks_(position.side_to_move(), AttackMoves::kChecks, budget_),
      by_all_moves_(position.side_to_move(), AttackMoves::kAllMoves, budget_) {
  check_solve_options(options);
}

Solution PositionSolver::solve(bool expects_mate) {
  search_checks();
  if (!options_.checks_only) search_all_moves(expects_mate);
  if (!is_decided()) {
    mark_as_unknown(solution_);
  } else if (!solution_.mate_in) {
    solution_.verdict = ProblemVerdict::kNoMate;
  } else {
    solution_.is_flawed = solution_.keys.size() > 1;
    solution_.verdict =
        solution_.is_flawed ? ProblemVerdict::kSeveralKeys : ProblemVerdict::kUnique;
  }
  solution_.nodes = budget_.spent();
  return solution_;
}

void PositionSolver::search_checks() {
  solution_.mate_at_most = by_checks_.shortest_mate(board_, longest_);
  solution_.checks_to = std::min(by_checks_.least_length(board_) - 1, longest_);
  if (!solution_.mate_at_most) return;
  std::vector<Move> keys = find_keys(by_checks_, *solution_.mate_at_most);
  if (budget_.is_used_up()) return;
  solution_.checks_to = *solution_.mate_at_most;
  solution_.mate_in = solution_.mate_at_most;
  solution_.keys = std::move(keys);
}

void PositionSolver::search_all_moves(bool expects_mate) {
  const std::uint64_t share =
      expects_mate && !solution_.mate_at_most ? kQuietShareForExpectedMate : kUsualQuietShare;
  budget_.renew(options_.max_moves ? options_.nodes : options_.nodes / share);
  const std::optional<int> length =
      by_all_moves_.shortest_mate(board_, solution_.mate_at_most.value_or(longest_));
  solution_.quiet_moves_to = std::min(by_all_moves_.least_length(board_) - 1, longest_);
  if (length) {
    if (length != solution_.mate_in) {
      solution_.mate_in.reset();
      budget_.renew(options_.nodes);
    }
    solution_.mate_at_most = length;
    std::vector<Move> keys = find_keys(by_all_moves_, *length);
    if (!budget_.is_used_up()) {
      solution_.quiet_moves_to = *length;
      solution_.mate_in = length;
      solution_.keys = std::move(keys);
    }
  }
  solution_.checks_to = std::max(solution_.checks_to, solution_.quiet_moves_to);
}

std::vector<Move> PositionSolver::find_keys(MateSearch& search, int length) {
  std::vector<Move> keys;
  for (const Move move : search.first_moves(board_)) {
    if (!search.mates_by(board_, move, length)) continue;
    keys.push_back(move);
    if (!solution_.mate_in || std::count(solution_.keys.begin(), solution_.keys.end(), move) > 0)
      continue;
    solution_.mate_in.reset();
    budget_.renew(options_.nodes);
  }
  std::sort(keys.begin(), keys.end(), [](Move a, Move b) {
    return std::pair(a.from.index(), a.to.index()) < std::pair(b.from.index(), b.to.index());
  });
  return keys;
}

bool PositionSolver::is_decided() const {
  if (budget_.was_stopped() || solution_.mate_in != solution_.mate_at_most) return false;
  const int length = solution_.mate_in.value_or(longest_);
  const bool needs_all_moves = options_.max_moves && !options_.checks_only;
  return (needs_all_moves ? solution_.quiet_moves_to : solution_.checks_to) >= length;
}

void check_solve_options(const SolveOptions& options) {
  const int longest = options.max_moves.value_or(kLongestMate);
  if (longest < 1 || longest > kLongestMate) throw WrongArgument(msg::kBadMateLength(kLongestMate));
  if (options.nodes == 0) throw WrongArgument(msg::kNoSolverNodes());
}

void mark_as_unknown(Solution& solution) {
  solution.verdict = ProblemVerdict::kUnknown;
  solution.mate_in.reset();
  solution.keys.clear();
  solution.line.clear();
  solution.objection = {};
  solution.is_flawed = false;
}

}  // namespace xiangqi
