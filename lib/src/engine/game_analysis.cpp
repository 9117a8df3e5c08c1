#include "engine/game_analysis.hpp"

#include <algorithm>
#include <utility>

#include "engine/annotation.hpp"
#include "engine/scale.hpp"

namespace xiangqi {
namespace {

/// The side's winning chances, from 0 to 100.
double chances_of(Side side, const Evaluation& evaluation) {
  return winning_chances(side == Side::kRed ? evaluation.centipawns : -evaluation.centipawns);
}

}  // namespace

GameAnalysis::GameAnalysis(const Position& start, std::vector<Move> moves,
                           const RefereeSettings& referee)
    : moves_(std::move(moves)) {
  if (moves_.empty()) return;
  positions_.push_back({start});
  Referee follower(start, referee);
  std::size_t ruled_until = 0;
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    static_cast<void>(follower.play(moves_[ply]));
    positions_.push_back({follower.position()});
    const std::optional<Ruling> ruling = follower.ruling();
    if (!ruling || !ruling->certain || ruling->result == Result::kDraw ||
        !follower.position().has_legal_move())
      continue;
    const bool mover_wins = (ruling->result == Result::kRedWins) ==
                            (positions_[ply].position.side_to_move() == Side::kRed);
    if (mover_wins) positions_[ply].next_move = Repetition::kWins;
    // The players may play on, with the same ruling after every move. Only the first ruling of such
    // a run marks a losing move.
    if (std::exchange(ruled_until, ply + 1) != ply)
      positions_[mover_wins ? ply - 1 : ply].next_move = Repetition::kLoses;
  }
  for (std::size_t ply = 0; ply < positions_.size(); ++ply) plan(ply, Thoroughness::kQuick);
}

void GameAnalysis::plan(std::size_t ply, Thoroughness thoroughness) {
  if (std::exchange(positions_[ply].thoroughness, thoroughness) == thoroughness) return;
  const std::size_t most_in_task = thoroughness == Thoroughness::kQuick ? 16 : 4;
  if (tasks_.empty() || tasks_.back().first + tasks_.back().count != ply ||
      tasks_.back().count == most_in_task)
    tasks_.push_back({ply, 0});
  ++tasks_.back().count;
}

/// Evaluates the position after the engine's best move, and keeps that value if it is worse for the
/// mover. Engines overrate the side to move, so the played move is best compared with another move
/// that has also been played.
void GameAnalysis::try_best_move(AnalysedPosition& analysed, Evaluator& evaluator) {
  if (analysed.value.mate) return;
  Position position = analysed.position;
  position.play(analysed.value.line.front());
  const Evaluation reached = evaluator.evaluate(position, Thoroughness::kDeep);
  const Side side = analysed.position.side_to_move();
  if (reached.mate || reached.is_estimate ||
      chances_of(side, reached) >= chances_of(side, analysed.value))
    return;
  analysed.value.centipawns = reached.centipawns;
  analysed.value.line.resize(1);
  analysed.value.line.insert(analysed.value.line.end(), reached.line.begin(), reached.line.end());
}

std::size_t GameAnalysis::run(std::size_t task, Evaluator& evaluator) {
  const auto [first, count, tries_best_move] = tasks_[task];
  evaluator.reset_search_state();
  if (tries_best_move) {
    try_best_move(positions_[first], evaluator);
    return 1;
  }
  // Go backwards, so that what the engine has learnt about later positions helps it to evaluate
  // earlier ones.
  for (std::size_t i = first + count; i-- > first;) {
    AnalysedPosition& analysed = positions_[i];
    const Thoroughness thoroughness = analysed.thoroughness.value_or(Thoroughness::kQuick);
    analysed.value = evaluator.evaluate(analysed.position, thoroughness);
    if (thoroughness == Thoroughness::kDeep && analysed.next_move == Repetition::kLoses &&
        analysed.position.legal_moves().size() > 1) {
      analysed.without_next_move =
          analysed.value.line.front() != moves_[i]
              ? analysed.value
              : evaluator.evaluate(analysed.position, thoroughness, moves_[i]);
    }
  }
  return count;
}

JudgedMove GameAnalysis::judge(std::size_t ply) const {
  const AnalysedPosition& analysed = positions_[ply];
  const Side side = analysed.position.side_to_move();
  const auto loss_from = [&](const Evaluation& before, double after) {
    const bool counts = before.line.front() != moves_[ply] && !before.is_estimate;
    return counts ? std::max(0.0, chances_of(side, before) - after) : 0;
  };
  JudgedMove move{.before = analysed.value, .after = positions_[ply + 1].value};
  // A move that loses by repetition is an error only if another move would have been clearly better
  // than losing.
  if (analysed.without_next_move &&
      judgement_for(loss_from(*analysed.without_next_move, 0)) != Judgement::kNone) {
    move.before = *analysed.without_next_move;
    move.loses_by_repetition = true;
    move.loss = loss_from(move.before, 0);
  } else if (!move.after.is_estimate && analysed.next_move != Repetition::kWins) {
    move.loss = loss_from(move.before, chances_of(side, move.after));
  }
  move.judgement = judgement_for(move.loss);
  return move;
}

void GameAnalysis::finish_pass() {
  tasks_.clear();
  std::vector<std::size_t> errors;
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    if (judge(ply).judgement == Judgement::kNone && positions_[ply].next_move != Repetition::kLoses)
      continue;
    plan(ply, Thoroughness::kDeep);
    plan(ply + 1, Thoroughness::kDeep);
    errors.push_back(ply);
  }
  if (!tasks_.empty()) return;
  for (const std::size_t ply : errors) {
    if (!std::exchange(positions_[ply].best_move_is_tried, true)) tasks_.push_back({ply, 1, true});
  }
}

std::vector<JudgedMove> GameAnalysis::judged() const {
  std::vector<JudgedMove> moves;
  moves.reserve(moves_.size());
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) moves.push_back(judge(ply));
  return moves;
}

}  // namespace xiangqi
