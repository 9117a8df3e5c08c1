#include "solver/solution_tree.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>

#include "solver/position_solver.hpp"

namespace xiangqi {
namespace {

/// A turn takes about 150 bytes of a page.
constexpr std::size_t kMostTurnsOffTheRecord = 600;
/// The budget for mates that a problem can do without, such as quiet ones late in a long line.
constexpr std::uint64_t kNodesForExtraMates = kDefaultSolverNodes / 10;

/// The line that a record gives as the solution.
class RecordedLine {
 public:
  RecordedLine(Position position, std::vector<Move> moves) : moves_(std::move(moves)) {
    for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
      position.play(moves_[ply]);
      if (ply % 2 == 0 && !position.in_check() && position.has_legal_move()) checks_from_ = ply + 1;
    }
    is_mate_ = moves_.size() % 2 == 1 && !position.has_legal_move();
  }

  [[nodiscard]] std::optional<Move> at(std::size_t ply) const {
    return ply < moves_.size() ? std::optional(moves_[ply]) : std::nullopt;
  }
  /// How many moves the record takes to mate from the attacker's ply; 0 if it ends in no mate.
  [[nodiscard]] int mate_from(std::size_t ply) const {
    return is_mate_ && ply < moves_.size() ? static_cast<int>(moves_.size() - ply + 1) / 2 : 0;
  }
  [[nodiscard]] bool only_checks_from(std::size_t ply) const { return ply >= checks_from_; }

 private:
  std::vector<Move> moves_;
  std::size_t checks_from_ = 0;
  bool is_mate_ = false;
};

/// How slow a mate may be and still be right, after the first move.
enum class Slack : std::uint8_t {
  kAsStated,    ///< As many moves as are left of the number that the task states.
  kAsRecorded,  ///< As slow as the record while play follows it, and otherwise the quickest.
  kNone,
};

/// How far to search for right moves.
struct TreeLimits {
  int length;        ///< The longest mate that is right at the start.
  int quiet_length;  ///< The longest mate in which moves without check are tried.
  Slack slack;
  std::uint64_t nodes;
};

class TreeBuilder {
 public:
  TreeBuilder(PositionSolver& solver, const RecordedLine& record, TreeLimits limits, bool is_forced)
      : solver_(solver), record_(record), limits_(limits), is_forced_(is_forced) {}

  /// Returns nothing if the tree grows too large, or the solver's budget runs out.
  std::optional<SolutionTree> build(const Position& start) {
    solver_.budget().renew(limits_.nodes);
    turn_for(start, {limits_.length, record_.at(0) ? std::optional<std::size_t>(0) : std::nullopt});
    for (std::size_t turn = 0; turn < tree_.turns.size(); ++turn) {
      std::vector<SolutionTree::RightMove> moves = right_moves(turn);
      if (moves.empty() || solver_.budget().is_used_up() ||
          turns_off_record_ > kMostTurnsOffTheRecord)
        return std::nullopt;
      tree_.turns[turn].moves = std::move(moves);
    }
    if (is_forced_ && is_proved_) tree_.mate_in = limits_.length;
    return std::move(tree_);
  }

 private:
  /// What is asked at a turn.
  struct Task {
    int length;                      ///< The longest mate that is right.
    std::optional<std::size_t> ply;  ///< The place in the record, unless play has left it.
  };
  struct Mate {
    Move move;
    int length;
    MateSearch* search;  ///< The search that proved it.
  };

  std::size_t turn_for(const Position& position, Task task) {
    const auto [entry, is_new] =
        turns_.try_emplace({position.key(), task.length, task.ply}, tree_.turns.size());
    if (is_new) {
      tree_.turns.push_back({position});
      tasks_.push_back(task);
      turns_off_record_ += task.ply ? 0U : 1U;
    }
    return entry->second;
  }

  std::optional<Mate> mate_by(const Position& position, Move move, int most) {
    for (auto [attack, length] :
         {std::pair(AttackMoves::kAllMoves, std::min(most, limits_.quiet_length)),
          std::pair(AttackMoves::kChecks, most)}) {
      MateSearch& search = solver_.search(attack);
      if (!search.mates_by(position.board(), move, length)) continue;
      while (search.mates_by(position.board(), move, length - 1)) --length;
      return Mate{move, length, &search};
    }
    return std::nullopt;
  }

  std::vector<SolutionTree::RightMove> right_moves(std::size_t turn) {
    const Position position = tree_.turns[turn].position;
    const Task task = tasks_[turn];
    std::vector<Mate> mates;
    for (const Move move : position.legal_moves()) {
      if (const std::optional<Mate> mate = mate_by(position, move, task.length))
        mates.push_back(*mate);
    }
    const std::size_t ply = task.ply.value_or(0);
    const std::optional<Move> recorded = task.ply ? record_.at(ply) : std::nullopt;
    std::stable_sort(mates.begin(), mates.end(), [&](const Mate& a, const Mate& b) {
      return std::pair(a.move != recorded, a.length) < std::pair(b.move != recorded, b.length);
    });

    std::vector<SolutionTree::RightMove> moves;
    const bool is_mate = !mates.empty() && mates.front().move == recorded;
    const bool was_searched = task.length <= limits_.quiet_length || record_.only_checks_from(ply);
    const bool is_refuted = is_forced_ && !is_mate && !mates.empty() && was_searched;
    if (recorded && (!is_forced_ || (!is_mate && !is_refuted))) {
      moves.push_back(follow_record(position, *recorded, ply));
      is_proved_ = false;
      if (is_mate) mates.erase(mates.begin());
    }
    for (const Mate& mate : mates)
      moves.push_back(
          defend(position, mate, {task.length, mate.move == recorded ? task.ply : std::nullopt}));
    return moves;
  }

  /// The longest mate that the record's own length makes right at this ply.
  [[nodiscard]] int recorded_length(std::size_t ply) const {
    return limits_.slack != Slack::kNone ? record_.mate_from(ply) : 0;
  }

  SolutionTree::RightMove follow_record(Position position, Move move, std::size_t ply) {
    SolutionTree::RightMove right{move, record_.at(ply + 1)};
    if (!right.defence || !record_.at(ply + 2)) return right;
    position.play(move);
    position.play(*right.defence);
    right.next = turn_for(position, {std::max(1, recorded_length(ply + 2)), ply + 2});
    return right;
  }

  /// Answers a mating move, which is the record's move if the task has a ply. The record's defence
  /// is chosen unless another holds out for longer than both it and the record.
  SolutionTree::RightMove defend(Position position, const Mate& mate, Task task) {
    const int left = mate.length - 1;
    if (left == 0) return {mate.move};
    const int allowed = limits_.slack == Slack::kAsStated ? task.length - 1 : left;
    position.play(mate.move);
    if (const std::optional<Move> defence = task.ply ? record_.at(*task.ply + 1) : std::nullopt) {
      Position after = position;
      after.play(*defence);
      const int length = std::min(recorded_length(*task.ply + 2), task.length - 1);
      if (length >= left || !mate.search->shortest_mate(after.board(), left - 1))
        return {mate.move, defence, turn_for(after, {std::max(allowed, length), *task.ply + 2})};
    }
    const std::optional<Move> defence = mate.search->escape(position.board(), left - 1);
    if (!defence) return {mate.move};  // The budget has run out, and the tree will be dropped.
    position.play(*defence);
    return {mate.move, defence, turn_for(position, {allowed, std::nullopt})};
  }

  PositionSolver& solver_;
  const RecordedLine& record_;
  TreeLimits limits_;
  bool is_forced_;
  bool is_proved_ = true;  ///< False once a move is right only because the record has it.
  SolutionTree tree_;
  std::vector<Task> tasks_;  ///< The task of each turn.
  std::map<std::tuple<std::uint64_t, int, std::optional<std::size_t>>, std::size_t> turns_;
  std::size_t turns_off_record_ = 0;
};

}  // namespace

std::vector<Move> SolutionTree::first_line() const {
  std::vector<Move> line;
  for (std::optional<std::size_t> turn = 0; turn && *turn < turns.size();) {
    const RightMove& right = turns[*turn].moves.front();
    line.push_back(right.move);
    if (right.defence) line.push_back(*right.defence);
    turn = right.next;
  }
  return line;
}

SolutionTree solution_tree(const Position& start, const std::vector<Move>& recorded) {
  const RecordedLine record(start, recorded);
  const int recorded_length = std::min(record.mate_from(0), kLongestMate);
  const SolveOptions options;
  PositionSolver solver(start, options);
  const Solution solution = solver.solve(/*expects_mate=*/recorded_length > 0);
  const int shortest = solution.mate_at_most.value_or(0);
  if (shortest == 0 && recorded.empty()) return {};

  const bool is_by_checks =
      solver.search(AttackMoves::kChecks).least_length(start.board()) <= shortest;
  // Quiet moves are needed as far as the solver's own answer rests on them.
  const int needed =
      shortest > 0 && (!is_by_checks || shortest <= solution.quiet_moves_to) ? shortest : 1;
  // The record's length counts only if its first move may mate so soon.
  solver.budget().renew(kNodesForExtraMates);
  const bool is_record_refuted =
      shortest > 0 && recorded_length > 0 && record.only_checks_from(0) &&
      !solver.search_for(recorded_length).mates_by(start.board(), recorded[0], recorded_length) &&
      !solver.budget().is_used_up();
  const int length = std::max({1, shortest, is_record_refuted ? 0 : recorded_length});
  // Each attempt lists fewer mates than the one before it.
  const std::uint64_t nodes = shortest > 0 ? kDefaultSolverNodes : kNodesForExtraMates;
  for (const TreeLimits limits :
       {TreeLimits{length, std::max(needed, 3), Slack::kAsStated, kNodesForExtraMates},
        TreeLimits{length, std::max(needed, 2), Slack::kAsStated, kNodesForExtraMates},
        TreeLimits{length, std::max(needed, 2), Slack::kAsRecorded, nodes},
        TreeLimits{std::max(shortest, 1), needed, Slack::kNone, kDefaultSolverNodes}}) {
    if (std::optional<SolutionTree> tree =
            TreeBuilder(solver, record, limits, shortest > 0).build(start))
      return std::move(*tree);
  }

  solver.budget().renew(kDefaultSolverNodes);
  const RecordedLine line(
      start, shortest > 0 && (recorded_length == 0 || is_record_refuted)
                 ? solver.search(is_by_checks ? AttackMoves::kChecks : AttackMoves::kAllMoves)
                       .line(start.board(), start.side_to_move(), shortest)
                 : recorded);
  if (!line.at(0)) return {};
  SolutionTree tree = TreeBuilder(solver, line, {1, 1, Slack::kNone, kDefaultSolverNodes}, false)
                          .build(start)
                          .value_or(SolutionTree());
  tree.lacks_other_mates = true;
  return tree;
}

}  // namespace xiangqi
