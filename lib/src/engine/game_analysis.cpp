#include "engine/game_analysis.hpp"

#include <algorithm>
#include <utility>

#include "engine/annotation.hpp"
#include "engine/scale.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kPositionsInTask = 16;

double chances_of(Side side, const Evaluation& evaluation) {
  return winning_chances(side == Side::kRed ? evaluation.centipawns : -evaluation.centipawns);
}

}  // namespace

GameAnalysis::GameAnalysis(const Position& start, std::vector<Move> moves,
                           const RefereeSettings& referee)
    : moves_(std::move(moves)), loses_by_repetition_(moves_.size()), judged_(moves_.size()) {
  if (moves_.empty()) return;
  positions_.push_back(start);
  Referee follower(start, referee);
  std::size_t repeats_until = 0;
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    static_cast<void>(follower.play(moves_[ply]));
    positions_.push_back(follower.position());
    const std::optional<Ruling> ruling = follower.ruling();
    if (!ruling || !ruling->certain || ruling->result == Result::kDraw ||
        !follower.position().has_legal_move())
      continue;
    // Play may go on, with the same ruling after every move. Only the first marks one.
    const bool mover_loses =
        (ruling->result == Result::kBlackWins) == (positions_[ply].side_to_move() == Side::kRed);
    if (std::exchange(repeats_until, ply + 1) != ply)
      loses_by_repetition_[mover_loses ? ply : ply - 1] = true;
  }
  first_pass_.resize(positions_.size());
}

std::size_t GameAnalysis::tasks() const {
  return to_review_ ? to_review_->size()
                    : (positions_.size() + kPositionsInTask - 1) / kPositionsInTask;
}

std::size_t GameAnalysis::run(std::size_t task, Evaluator& evaluator) {
  evaluator.forget();
  if (to_review_) {
    review((*to_review_)[task], evaluator);
    return 2;
  }
  const std::size_t first = task * kPositionsInTask;
  const std::size_t count = std::min(kPositionsInTask, positions_.size() - first);
  // Backwards, so that what the engine has learnt of a move's consequences helps it to judge it.
  for (std::size_t i = first + count; i-- > first;)
    first_pass_[i] = evaluator.evaluate(positions_[i], Look::kFirst);
  return count;
}

void GameAnalysis::judge(std::size_t ply) {
  JudgedMove& move = judged_[ply];
  const Side side = positions_[ply].side_to_move();
  const double after = move.loses_by_repetition ? 0 : chances_of(side, move.after);
  const bool is_comparable = move.before.line.front() != moves_[ply] && !move.before.is_estimate &&
                             (move.loses_by_repetition || !move.after.is_estimate);
  move.loss = is_comparable ? std::max(0.0, chances_of(side, move.before) - after) : 0;
  move.judgement = judgement_for(move.loss);
}

void GameAnalysis::review(std::size_t ply, Evaluator& evaluator) {
  JudgedMove& move = judged_[ply];
  move.after = evaluator.evaluate(positions_[ply + 1], Look::kSecond);
  move.before = evaluator.evaluate(positions_[ply], Look::kSecond);
  judge(ply);
  if (move.judgement != Judgement::kNone || !loses_by_repetition_[ply] ||
      positions_[ply].legal_moves().size() == 1)
    return;
  // The repetition is an error only if another move would have done better than to lose.
  const JudgedMove on_the_board = move;
  move.before = evaluator.evaluate(positions_[ply], Look::kSecond, moves_[ply]);
  move.loses_by_repetition = true;
  judge(ply);
  if (move.judgement == Judgement::kNone) move = on_the_board;
}

void GameAnalysis::finish_pass() {
  if (to_review_) {
    // The move before a reviewed one shows the deeper value too, unless it had its own review.
    for (const std::size_t ply : *to_review_) {
      if (ply > 0 && !judged_[ply].loses_by_repetition &&
          !std::binary_search(to_review_->begin(), to_review_->end(), ply - 1))
        judged_[ply - 1].after = judged_[ply].before;
    }
    to_review_->clear();
    return;
  }
  to_review_.emplace();
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    judged_[ply].before = first_pass_[ply];
    judged_[ply].after = first_pass_[ply + 1];
    judge(ply);
    if (judged_[ply].judgement != Judgement::kNone || loses_by_repetition_[ply])
      to_review_->push_back(ply);
  }
}

}  // namespace xiangqi
