#include "referee/wxf/wxf_rules.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

#include "referee/wxf/chase.hpp"

namespace xiangqi {
namespace {

/// Follows a run of moves without a capture, and remembers how long each side has been checking
/// and each piece has been chased, so that a stretch of any length is graded at once.
class ConductLog {
 public:
  /// Starts from the board after `ply` plies.
  ConductLog(const Board& board, int ply) : board_(board), first_ply_(ply), ply_(ply) {}

  /// The ply at which the log starts. Only later moves are in the log.
  [[nodiscard]] int first_ply() const { return first_ply_; }
  /// The ply of the last move that was added.
  [[nodiscard]] int ply() const { return ply_; }
  /// Plays the next move, and extends the mover's streak of checks or the streak of each piece that
  /// the move chases.
  void add_move(Move move);
  /// The side's conduct in the plies after `start`, an even number of plies ago.
  [[nodiscard]] WxfConduct conduct(Side side, int start) const;

 private:
  /// An unbroken series of one side's moves, from ply `first` to ply `last`.
  struct Streak {
    int first = 0;
    int last = -2;
  };
  /// Adds the current ply to the run, or starts the run again if the side's previous move was not
  /// in it.
  void extend(Streak& run) const;

  Board board_;
  int first_ply_;
  int ply_;
  /// Each side's latest streak of checks, indexed by `Side`.
  std::array<Streak, 2> checks_{};
  // The latest streak of chases against each piece, indexed by its point. An entry moves when that
  // piece moves.
  std::array<Streak, Point::kIndexLimit> chases_{};
};

void ConductLog::extend(Streak& run) const {
  if (run.last < ply_ - 2) run.first = ply_;
  run.last = ply_;
}

void ConductLog::add_move(Move move) {
  const Side side = piece_on(board_, move.from).side();
  const Board before = board_;
  move_piece(board_, move);
  chases_[move.to.index()] = std::exchange(chases_[move.from.index()], {});
  ++ply_;
  if (general_is_attacked(board_, opponent(side))) {
    extend(checks_[ix(side)]);
    return;
  }
  for (const Point victim : chased_after(before, move)) extend(chases_[victim.index()]);
}

WxfConduct ConductLog::conduct(Side side, int start) const {
  const auto covers = [&](Streak run) { return run.first <= start + 2 && run.last >= ply_ - 1; };
  if (covers(checks_[ix(side)])) return {WxfGrade::kCheck, {}};
  WxfConduct found;
  for_each_point(board_, opponent(side), [&](Point point) {
    if (covers(chases_[point.index()])) found = {WxfGrade::kChase, point};
  });
  return found;
}

/// Decides and explains repetitions by the rules of the World Xiangqi Federation.
class WxfRules : public RepetitionRules {
 public:
  [[nodiscard]] RuleSet rule_set() const override { return RuleSet::kWxf; }

  Verdict grade(const RepeatedStretch& stretch) override {
    const int end = static_cast<int>(stretch.quiet_moves.size());
    assert(end >= stretch.plies && stretch.plies % 2 == 0);
    WxfConduct red;
    WxfConduct black;
    // Grade the last two plies first. Most repetitions are idle, and those plies are enough to show
    // it.
    for (const int start : {end - 2, end - stretch.plies}) {
      const ConductLog& log = log_from(start, stretch);
      red = log.conduct(Side::kRed, start);
      black = log.conduct(Side::kBlack, start);
      if (red.grade == WxfGrade::kIdle && black.grade == WxfGrade::kIdle) break;
    }
    Verdict verdict{
        Reason::kRepetition, Result::kDraw, stretch.plies, stretch.occurrences, {red, black}};
    if (red.grade != black.grade) {
      const bool check = std::max(red.grade, black.grade) == WxfGrade::kCheck;
      verdict.reason = check ? Reason::kPerpetualCheck : Reason::kPerpetualChase;
      verdict.result = loss_for(red.grade > black.grade ? Side::kRed : Side::kBlack);
    }
    return verdict;
  }

  void forget() override {
    log_.reset();
    rebuilds_ = 0;
  }

  [[nodiscard]] VerdictExplanation explain_repeated_stretch(
      const Verdict& verdict, const Position& position,
      std::span<const Move> moves) const override {
    return {explain_wxf_verdict(verdict, position, moves)};
  }
  [[nodiscard]] std::vector<Message> explain_moves(const Position& position,
                                                   std::span<const Move> moves,
                                                   Notation /*notation*/) const override {
    return explain_wxf_moves(position, moves);
  }

 private:
  /// Returns the log, after making it cover all the plies from `start` to the present.
  const ConductLog& log_from(int start, const RepeatedStretch& stretch) {
    const std::span<const Move> moves = stretch.quiet_moves;
    if (!log_ || start < log_->first_ply()) {
      // The third time that the log is rebuilt, it starts from the last capture. That bounds the
      // work, as it never has to be rebuilt again.
      const int first = ++rebuilds_ < 3 ? start : 0;
      log_.emplace(board_before(stretch.position.board(), moves.subspan(ix(first))), first);
    }
    ConductLog& log = *log_;
    while (ix(log.ply()) < moves.size()) log.add_move(moves[ix(log.ply())]);
    return log;
  }

  std::optional<ConductLog> log_;
  /// How often `log_` has been built since it was last discarded.
  int rebuilds_ = 0;
};

}  // namespace

std::unique_ptr<RepetitionRules> wxf_rules() { return std::make_unique<WxfRules>(); }

}  // namespace xiangqi
