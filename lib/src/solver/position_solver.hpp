// Solving one position within a budget: first by checks, and then by all moves.
#pragma once

#include <vector>

#include "solver/mate_search.hpp"
#include "xiangqi/solving.hpp"

namespace xiangqi {

/// Runs the two searches on a position, and keeps them for further questions about its lines.
class PositionSolver {
 public:
  /// Throws `std::invalid_argument` for options out of range. They must outlive the solver.
  PositionSolver(const Position& position, const SolveOptions& options);
  PositionSolver(const PositionSolver&) = delete;
  PositionSolver& operator=(const PositionSolver&) = delete;
  ~PositionSolver() = default;

  /// Finds the length and the keys, but not the line. If `expects_mate`, quiet moves get more of
  /// the budget where checks do not mate.
  [[nodiscard]] Solution solve(bool expects_mate);

  [[nodiscard]] MateSearch& search(AttackMoves attack) {
    return attack == AttackMoves::kChecks ? by_checks_ : by_all_moves_;
  }
  /// The search that can settle a question about a mate of this length: the one with all moves if
  /// `solve` took it so far, and otherwise the one with checks.
  [[nodiscard]] MateSearch& search_for(int length) {
    return search(length <= solution_.quiet_moves_to ? AttackMoves::kAllMoves
                                                     : AttackMoves::kChecks);
  }
  [[nodiscard]] NodeBudget& budget() { return budget_; }

 private:
  void search_checks();
  void search_all_moves(bool expects_mate);
  /// The first moves that mate in `length`. A move that is not among the keys found so far
  /// withdraws that answer, and renews the budget so that the right one can be finished.
  [[nodiscard]] std::vector<Move> find_keys(MateSearch& search, int length);
  /// Whether the searches got as far as the options demand.
  [[nodiscard]] bool is_decided() const;

  Board board_;
  const SolveOptions& options_;
  int longest_;
  NodeBudget budget_;
  MateSearch by_checks_;
  MateSearch by_all_moves_;
  Solution solution_;
};

/// Throws `std::invalid_argument` if a length or a budget is out of range.
void check_solve_options(const SolveOptions& options);
/// Withdraws the claims of a solution that could not be finished.
void mark_as_unknown(Solution& solution);

}  // namespace xiangqi
