#include "problems/judge.hpp"

#include <algorithm>
#include <utility>

#include "game/results.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/problems.hpp"
#include "solver/position_solver.hpp"

namespace xiangqi {
namespace {

/// A place on the record's main line.
struct MainLinePlace {
  NodeId node;        ///< The move that led here.
  Position position;  ///< The position after that move.
};

/// The first place at which one side's move in the record is not among the best.
struct Departure {
  std::size_t ply;  ///< The number of plies before the move.
  int length;       ///< How many moves the attacker needs from there, with best play.
};

Board board_after(Board board, Move move) {
  move_piece(board, move);
  return board;
}

/// The number of the attacker's moves among the first plies of a line.
int attacks_in(std::size_t plies) { return static_cast<int>((plies + 1) / 2); }

class ProblemJudge {
 public:
  ProblemJudge(const Game& game, const SolveOptions& options)
      : game_(game),
        options_(options),
        places_{{kRoot, start_position(game)}},
        attacker_(places_.front().position.side_to_move()),
        solver_(places_.front().position, options) {
    std::vector<Move> recorded;
    for_each_main_move(game, [&](NodeId id, Position position) {
      position.play(recorded.emplace_back(game.nodes[id].move));
      has_quiet_move_ =
          has_quiet_move_ || (position.side_to_move() != attacker_ && !position.in_check());
      places_.push_back({id, position});
    });
    const Position& end = places_.back().position;
    ends_in_mate_ = end.side_to_move() != attacker_ && !end.has_legal_move();
    solution_ = solver_.solve(ends_in_mate_);
    solution_.recorded = std::move(recorded);
    if (ends_in_mate_) solution_.recorded_mate_in = attacks_in(solution_.recorded.size());
  }

  JudgedProblem judge() && {
    solver_.budget().renew(options_.nodes);
    if (solution_.mate_in) {
      judge_mate(*solution_.mate_in);
    } else if (ends_in_mate_) {
      judge_unforced_mate();
    }
    if (solver_.budget().was_stopped()) mark_as_unknown(solution_);
    if (!solution_.mate_in && !solution_.is_flawed) lines_.clear();
    solution_.nodes = solver_.budget().spent();
    return {std::move(solution_), std::move(lines_)};
  }

 private:
  /// Whether the searches would have found the record's own line, if it mated in `length`.
  [[nodiscard]] bool covers_record(int length) const {
    return length <= (has_quiet_move_ ? solution_.quiet_moves_to : solution_.checks_to);
  }

  void judge_mate(int length) {
    MateSearch& search = solver_.search_for(length);
    const std::optional<int> left = follow_record(search, length);
    solution_.line = best_line(search, kRoot, places_.front().position, length);
    if (solver_.budget().is_used_up()) return mark_as_unknown(solution_);
    if (!ends_in_mate_) complete_record(search, left);
    solver_.budget().renew(options_.nodes);
    solution_.verdict = verdict_for(length);
    if (solution_.verdict == ProblemVerdict::kUnknown) return mark_as_unknown(solution_);
    add_better_moves(search, length);
    add_other_keys(search, length);
    solution_.objection = objection(length);
    solution_.is_flawed =
        solution_.verdict != ProblemVerdict::kUnique || !solution_.objection.empty();
  }

  /// Whether the move is among the best, where the attacker needs `length` moves with best play.
  bool is_best(MateSearch& search, const Position& position, Move move, int length) const {
    if (position.side_to_move() == attacker_)
      return search.mates_by(position.board(), move, length);
    return !search.shortest_mate(board_after(position.board(), move), length - 1);
  }

  /// Finds each side's departure. Returns how many moves the attacker needs at the record's end, or
  /// nothing if he has departed, after which the record is not followed.
  std::optional<int> follow_record(MateSearch& search, int length) {
    for (std::size_t ply = 0; ply < solution_.recorded.size(); ++ply) {
      const bool is_attack = ply % 2 == 0;
      if (is_best(search, places_[ply].position, solution_.recorded[ply], length)) {
        length -= is_attack ? 1 : 0;
      } else if (is_attack) {
        weak_attack_ = {ply, length};
        return std::nullopt;
      } else {
        if (!weak_defence_) weak_defence_ = {ply, length};
        length = search.shortest_mate(places_[ply + 1].position.board(), length).value_or(length);
      }
    }
    return length;
  }

  /// A best line from a node. Where the record has one of the best moves, the line takes it, so
  /// that what the author already shows is not added again.
  std::vector<Move> best_line(MateSearch& search, NodeId node, Position position,
                              int length) const {
    std::vector<Move> moves;
    for (NodeId id = game_.nodes[node].next; id != kRoot && length > 0;) {
      const Node& reply = game_.nodes[id];
      if (!reply.legal || !is_best(search, position, reply.move, length)) {
        id = reply.alternative;
        continue;
      }
      length -= position.side_to_move() == attacker_ ? 1 : 0;
      position.play(moves.emplace_back(reply.move));
      id = reply.next;
    }
    const std::vector<Move> rest = search.line(position.board(), position.side_to_move(), length);
    moves.insert(moves.end(), rest.begin(), rest.end());
    return moves;
  }

  /// Like `best_line`, for the line that a given move begins. `length` counts from after the move.
  std::vector<Move> line_by(MateSearch& search, MainLinePlace place, Move first, int length) const {
    NodeId id = game_.nodes[place.node].next;
    while (id != kRoot && !(game_.nodes[id].legal && game_.nodes[id].move == first))
      id = game_.nodes[id].alternative;
    place.position.play(first);
    std::vector<Move> moves =
        id != kRoot ? best_line(search, id, place.position, length)
                    : search.line(place.position.board(), place.position.side_to_move(), length);
    moves.insert(moves.begin(), first);
    return moves;
  }

  /// Adds a line, unless the budget ran out before it was finished.
  void add_line(LinePurpose purpose, std::size_t ply, std::vector<Move> moves) {
    if (!solver_.budget().is_used_up())
      lines_.push_back({purpose, places_[ply].node, std::move(moves)});
  }

  /// A mate from a position off the best line, against the longest defence; no moves if none is
  /// found. Quiet moves are tried only for a short mate, as nothing is known here yet.
  std::vector<Move> mate_from(const Position& position) {
    constexpr int kMaxQuietLength = 4;
    const int quiet_length = options_.checks_only ? 0 : kMaxQuietLength;
    for (const auto& [attack, most] : {std::pair(AttackMoves::kAllMoves, quiet_length),
                                       std::pair(AttackMoves::kChecks, kLongestMate)}) {
      MateSearch& search = solver_.search(attack);
      if (const std::optional<int> length = moves_needed(search, position, most))
        return search.line(position.board(), position.side_to_move(), *length);
    }
    return {};
  }

  /// How many moves the attacker needs, if at most `most`, whichever side is to move.
  std::optional<int> moves_needed(MateSearch& search, const Position& position, int most) const {
    if (position.side_to_move() == attacker_) return search.shortest_mate(position.board(), most);
    int longest = 0;
    for (const Move defence : position.legal_moves()) {
      const std::optional<int> length =
          search.shortest_mate(board_after(position.board(), defence), most);
      if (!length) return std::nullopt;
      longest = std::max(longest, *length);
    }
    return longest;
  }

  /// Continues a record that stops before mate. `left` is as `follow_record` returns it.
  void complete_record(MateSearch& search, std::optional<int> left) {
    const Position& end = places_.back().position;
    std::vector<Move> rest =
        left ? search.line(end.board(), end.side_to_move(), *left) : mate_from(end);
    if (rest.empty() || solver_.budget().is_used_up()) return;
    const std::size_t plies = solution_.recorded.size();
    if (plies > 0) solution_.recorded_mate_in = attacks_in(plies + rest.size());
    add_line(LinePurpose::kCompletion, plies, std::move(rest));
  }

  [[nodiscard]] ProblemVerdict verdict_for(int length) const {
    const std::optional<int> recorded = solution_.recorded_mate_in;
    const bool has_wrong_key = weak_attack_ && weak_attack_->ply == 0;
    const bool is_covered = covers_record(std::min(recorded.value_or(length), length));
    const auto if_covered = [&](ProblemVerdict verdict) {
      return is_covered ? verdict : ProblemVerdict::kUnknown;
    };
    // A record that stops early has no length of its own if its first move is wrong.
    if (has_wrong_key && (!ends_in_mate_ || recorded == length))
      return if_covered(ProblemVerdict::kWrongKey);
    if (recorded > length) return ProblemVerdict::kShorter;
    if (recorded && recorded < length) return if_covered(ProblemVerdict::kLonger);
    if (!recorded && weak_attack_ && is_covered) return ProblemVerdict::kShorter;
    return solution_.verdict;
  }

  /// What is wrong with the record, beyond what the verdict says.
  [[nodiscard]] Message objection(int length) const {
    if (solution_.verdict <= ProblemVerdict::kSeveralKeys && weak_attack_ && covers_record(length))
      return msg::kMoveGivesUpMate(attacks_in(weak_attack_->ply) + 1);
    const bool is_other_result =
        game_.result != Result::kUnknown && game_.result != win_for(attacker_);
    return is_other_result && !ends_in_mate_ ? msg::kResultIsNoWin(game_.result) : Message();
  }

  void add_better_moves(MateSearch& search, int length) {
    const auto add_best_line = [&](LinePurpose purpose, Departure at) {
      add_line(purpose, at.ply,
               best_line(search, places_[at.ply].node, places_[at.ply].position, at.length));
    };
    const std::optional<int> recorded = solution_.recorded_mate_in;
    const bool is_covered = covers_record(std::min(recorded.value_or(length), length));
    if (weak_defence_ && is_covered) add_best_line(LinePurpose::kLongerDefence, *weak_defence_);
    if (!weak_attack_) return;
    const bool is_slower = recorded > attacks_in(weak_attack_->ply) + weak_attack_->length;
    if (!is_slower && !is_covered) return;
    add_best_line(is_slower ? LinePurpose::kShorterMate : LinePurpose::kShortestMate,
                  *weak_attack_);
    if (!recorded || is_slower) return;
    add_refutation(solver_.search_for(*recorded), weak_attack_->ply + 1, *recorded);
  }

  void add_other_keys(MateSearch& search, int length) {
    for (const Move key : solution_.keys) {
      if (key != solution_.line.front())
        add_line(LinePurpose::kOtherKey, 0, line_by(search, places_.front(), key, length - 1));
    }
  }

  /// Judges a record that ends in mate, where the solver proved no shortest mate.
  void judge_unforced_mate() {
    const int recorded = solution_.recorded_mate_in.value_or(0);
    const int without_mate = solution_.mate_at_most.value_or(kNever) - 1;
    solution_.is_flawed = recorded <= without_mate && covers_record(recorded);
    if (!solution_.is_flawed) {
      // Unless the user chose the scope, it was the budget that kept the record's line out of it.
      if (!options_.checks_only && !options_.max_moves) mark_as_unknown(solution_);
      return;
    }
    // The longer the length, the better the defence, but a perpetual check is slow to search far.
    constexpr int kMaxFurtherMoves = 20;
    const int scope =
        recorded <= solution_.quiet_moves_to ? solution_.quiet_moves_to : solution_.checks_to;
    add_refutation(solver_.search_for(recorded), 1,
                   std::min({scope, without_mate, recorded + kMaxFurtherMoves}));
  }

  /// Follows the record from a defence at `first_ply`, where the attacker cannot mate within
  /// `length` moves from the start, and adds the first defence by which that proof leaves the
  /// record.
  void add_refutation(MateSearch& search, std::size_t first_ply, int length) {
    for (std::size_t ply = first_ply; ply < solution_.recorded.size(); ply += 2) {
      const Board& board = places_[ply].position.board();
      const int left = length - attacks_in(ply);
      if (!search.shortest_mate(places_[ply + 1].position.board(), left)) continue;
      const std::optional<Move> escape = search.escape(board, left);
      if (!escape) return;
      Position after = places_[ply].position;
      after.play(*escape);
      std::vector<Move> moves = mate_from(after);
      const LinePurpose without_mate =
          after.in_check() ? LinePurpose::kEscapeByCheck : LinePurpose::kEscape;
      const LinePurpose purpose = moves.empty() ? without_mate : LinePurpose::kLongerDefence;
      moves.insert(moves.begin(), *escape);
      return add_line(purpose, ply, std::move(moves));
    }
  }

  const Game& game_;
  const SolveOptions& options_;
  std::vector<MainLinePlace> places_;  ///< The start, and the place after each legal move.
  Side attacker_;
  PositionSolver solver_;
  Solution solution_;
  std::vector<SolverLine> lines_;

  bool has_quiet_move_ = false;  ///< One of the attacker's moves in the record gives no check.
  bool ends_in_mate_ = false;    ///< The record ends with the attacker's mate.
  std::optional<Departure> weak_attack_;
  std::optional<Departure> weak_defence_;
};

}  // namespace

JudgedProblem judge_problem(const Game& game, const SolveOptions& options) {
  return ProblemJudge(game, options).judge();
}

}  // namespace xiangqi
