#include "repair/ranking.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "referee/ruling.hpp"
#include "repair/move_odds.hpp"

namespace xiangqi {
namespace {

// An explanation is sure only if it has more than this share of the total weight.
constexpr double kSureShare = 0.97;
// A sure repair must also be followed by this many legal moves, or by a mate. With fewer moves, a
// kind of slip that the search does not know could explain the failure just as well.
constexpr std::size_t kLeastConfirmingMoves = 2;

// The factors by which evidence in the record multiplies the weight of an explanation.
constexpr double kFactorPerNumberJump = 0.001;  // For each jump left in the move numbers.
// The factor for a repair that makes the move numbers jump where they did not before. The writer
// must then have numbered the moves after making the slip.
constexpr double kFactorIfRenumbered = 0.2;
constexpr double kFactorPerWrongNumeral = 0.05;  // For each move with the other side's numerals.
constexpr double kFactorIfMate = 20;             // The repaired line ends in mate.
constexpr double kFactorIfContraryMate = 0.05;   // That mate contradicts the recorded result.

// The quality of play is scored up to this many plies after the latest slip, to bound the work.
constexpr std::size_t kPliesScored = 24;
// Only this many explanations of each kind of slip are scored in full: the best by a quick
// estimate.
constexpr std::size_t kMaxScored = 12;
constexpr std::size_t kMaxPairsScored = 5;
// What computing one `MoveOdds` costs, in the budget's unit of moves tried.
constexpr std::int64_t kCostOfOdds = 200;

// Minus the logarithm of the probability that `MoveOdds` gives to a typical move of a real game.
// It is added for each scored ply, only to keep the weights within the range of a double.
constexpr double kTypicalSurprise = 2.3;

/// The line that results from undoing a slip, with its weight.
struct RepairedLine {
  const Explanation* explanation;
  std::vector<Move> moves;
  bool ambiguous = false;  // Some written move still fits two moves.
  bool mates = false;      // The line ends in a mate that agrees with the recorded result.
  int jumps = 0;           // How often the move numbers jump.
  double weight = 0;       // Proportional to the probability that this line is the true one.
};

/// Computes the weights of the explanations of one illegal move, all on the same scale.
class ExplanationScorer {
 public:
  ExplanationScorer(const WrittenLine& line, const std::vector<Move>& played,
                    const std::vector<Explanation>& explanations, SearchBudget& budget)
      : line_(line),
        played_(played),
        reach_(explanations.front().next_failure),
        first_(played.size()),
        last_(played.size()),
        jumps_(count_number_jumps(std::span(line.clues).first(reach_))),
        budget_(budget) {
    line_.texts.clear();
    for (const Explanation& explanation : explanations) {
      first_ = std::min(first_, explanation.index);
      last_ = std::max(last_, explanation.index + explanation.plies);
    }
    last_ = std::min(reach_, last_ + kPliesScored);
    Position position = line.start;
    RecentMoves recent;
    for (std::size_t i = 0; i <= played.size(); ++i) {
      if (i >= first_) before_.emplace_back(position, recent);
      if (i < played.size()) recent = recent.after(position.play(played[i]).move);
    }
  }

  /// A quick estimate of the weight, from the prior of the slip and the odds of the moves that the
  /// explanation supplies. It ignores the later play.
  double estimate(const Explanation& explanation) {
    auto [position, recent] = before_[explanation.index - first_];
    double log_chance = 0;
    for (const Move move : explanation.moves) {
      log_chance += odds(position, recent).log_chance(move);
      recent = recent.after(position.play(move).move);
    }
    std::vector<MoveClues> clues;
    if (jumps_ > 0) clues = with_slip_undone(explanation).clues;
    return explanation.prior * std::exp(log_chance) *
           std::pow(kFactorPerNumberJump, count_number_jumps(clues));
  }

  /// Undoes the slip and weighs the resulting line. `score_play` includes how plausible the moves
  /// are, which is costly, and is needed only to compare several explanations.
  RepairedLine score(const Explanation& explanation, bool score_play) {
    const WrittenLine line = with_slip_undone(explanation);
    // Every repaired line is scored up to the same written move, although a repair may have shifted
    // the index of that move.
    const std::size_t size = reach_ + line.patterns.size() - line_.patterns.size();
    const std::size_t scored_end = size - std::min(size, reach_ - last_);
    PlayedLine whole = play_line(line.start, Patterns(line.patterns).first(size), line.reading);
    RepairedLine result{&explanation, std::move(whole.moves), whole.ambiguous};
    budget_.moves_left -= static_cast<std::int64_t>(size);

    // Adding the same constant to every logarithm keeps the product of many small probabilities
    // within the range of a double.
    double log_chance = score_play ? kTypicalSurprise * static_cast<double>(last_ - first_) : 0;
    Position position = line.start;
    RecentMoves recent;
    for (std::size_t i = 0; i < result.moves.size(); ++i) {
      const Move move = result.moves[i];
      if (score_play && i >= first_ && i < scored_end)
        log_chance += odds(position, recent).log_chance(move);
      if (line.clues[i].side == opponent(position.side_to_move()))
        log_chance += std::log(kFactorPerWrongNumeral);
      recent = recent.after(position.play(move).move);
    }
    result.weight = explanation.prior * std::exp(log_chance);
    result.jumps = count_number_jumps(std::span(line.clues).first(size));
    result.weight *= jumps_ == 0 && result.jumps > 0 ? kFactorIfRenumbered
                                                     : std::pow(kFactorPerNumberJump, result.jumps);
    if (const std::optional<Verdict> mate = forced_ending(position)) {
      result.mates = line.result == Result::kUnknown || line.result == mate->result;
      result.weight *= result.mates ? kFactorIfMate : kFactorIfContraryMate;
    }
    return result;
  }

  /// Whether the record has enough evidence for the repaired line, regardless of any rival.
  [[nodiscard]] bool is_confirmed(const RepairedLine& repaired) const {
    const bool whole = reach_ == line_.patterns.size();
    // If the move numbers jump before the illegal move and the repair does not account for that,
    // then the line has some other fault.
    if (jumps_ > 0 && repaired.jumps >= jumps_ && whole &&
        count_number_jumps(std::span(line_.clues).first(std::min(reach_, played_.size() + 2))) > 0)
      return false;
    if (may_invent_move(*repaired.explanation)) return false;
    return repaired.mates || repaired.explanation->slip == Slip::kDoubling ||
           reach_ > repaired.explanation->index + kLeastConfirmingMoves;
  }

 private:
  /// Whether the repair risks inventing a move, because the fault probably lies elsewhere than in
  /// the move that would be changed or added.
  [[nodiscard]] bool may_invent_move(const Explanation& explanation) const {
    if (explanation.slip == Slip::kDoubling || explanation.slip == Slip::kSideToMove) return false;
    // A program that stores moves as points records what was played on its board, legal or not.
    // Moves in columns may have been read in the wrong order. And if a set-up position seems to
    // lack its first move, a piece may be misplaced or missing instead.
    return line_.is_stored || line_.may_have_columns ||
           (explanation.slip == Slip::kMissingMove && explanation.index == 0 &&
            line_.is_main_line && line_.game_is_set_up);
  }

  [[nodiscard]] WrittenLine with_slip_undone(const Explanation& explanation) const {
    WrittenLine line = line_;
    undo_slip(explanation, line);
    return line;
  }

  /// The cached odds of the position's moves. Computing new odds is charged to the budget.
  const MoveOdds& odds(const Position& position, RecentMoves recent) {
    const auto code = [](std::optional<Point> point) { return point ? point->index() + 1 : 0; };
    const auto [entry, is_new] = odds_.try_emplace(
        {position.key(), code(recent.opponents), code(recent.own)}, position, recent);
    if (is_new) budget_.moves_left -= kCostOfOdds;
    return entry->second;
  }

  WrittenLine line_;  // A copy without the texts, which makes each further copy cheap.
  const std::vector<Move>& played_;
  std::size_t reach_;  // The `next_failure` that all the explanations share.
  std::size_t first_;  // The index of the first written move whose quality is scored.
  std::size_t last_;   // The index after the last written move whose quality is scored.
  int jumps_;          // How often the move numbers jump before any repair.
  SearchBudget& budget_;
  // The position and the recent moves before each index from `first_` to the illegal move.
  std::vector<std::pair<Position, RecentMoves>> before_;
  // A cache for `odds`, by the position's key and the recent moves.
  std::map<std::tuple<std::uint64_t, std::size_t, std::size_t>, MoveOdds> odds_;
};

/// How many explanations of one kind of slip are scored in full.
std::size_t most_scored(Slip slip) {
  return slip == Slip::kMissingPair ? kMaxPairsScored : kMaxScored;
}

/// Scores the explanations of one kind of slip, adds their lines to `lines`, and returns their
/// total weight. The explanations that are not scored in full count towards that total in
/// proportion to their estimates.
double score_kind_of_slip(ExplanationScorer& scorer, std::span<const Explanation> explanations,
                          std::vector<RepairedLine>& lines) {
  std::vector<std::pair<double, const Explanation*>> by_estimate;
  for (const Explanation& explanation : explanations)
    by_estimate.emplace_back(scorer.estimate(explanation), &explanation);
  std::stable_sort(by_estimate.begin(), by_estimate.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  double estimate_of_all = 0;
  double estimate_of_scored = 0;
  double weight = 0;
  for (std::size_t i = 0; i < by_estimate.size(); ++i) {
    estimate_of_all += by_estimate[i].first;
    if (i >= most_scored(explanations.front().slip)) continue;
    estimate_of_scored += by_estimate[i].first;
    RepairedLine line = scorer.score(*by_estimate[i].second, true);
    weight += line.weight;
    const auto same = std::find_if(lines.begin(), lines.end(), [&](const RepairedLine& other) {
      return other.moves == line.moves;
    });
    if (same == lines.end()) {
      lines.push_back(std::move(line));
      continue;
    }
    if (line.weight > same->weight) std::swap(line, *same);
    same->weight += line.weight;
  }
  return estimate_of_scored > 0 ? weight * estimate_of_all / estimate_of_scored : weight;
}

}  // namespace

Ranking rank_explanations(const WrittenLine& line, const std::vector<Move>& played,
                          std::vector<Explanation> explanations, SearchBudget& budget) {
  assert(!explanations.empty());
  std::stable_sort(explanations.begin(), explanations.end(),
                   [](const Explanation& a, const Explanation& b) { return a.slip < b.slip; });
  ExplanationScorer scorer(line, played, explanations, budget);
  Ranking ranking;
  std::vector<RepairedLine> lines;
  double total = 0;
  if (explanations.size() == 1) {
    total = lines.emplace_back(scorer.score(explanations.front(), false)).weight;
  } else {
    for (auto first = explanations.begin(); first != explanations.end();) {
      const auto last = std::find_if(first, explanations.end(), [&](const Explanation& other) {
        return other.slip != first->slip;
      });
      total += score_kind_of_slip(scorer, {first, last}, lines);
      if (std::cmp_greater(last - first, most_scored(first->slip))) ranking.omits_rivals = true;
      first = last;
    }
  }
  std::stable_sort(lines.begin(), lines.end(), [](const RepairedLine& a, const RepairedLine& b) {
    return a.weight > b.weight;
  });
  const RepairedLine& best = lines.front();
  ranking.likeliest = *best.explanation;
  for (const RepairedLine& rival : std::span(lines).subspan(1))
    ranking.rivals.push_back(*rival.explanation);
  ranking.is_repairable = best.explanation->slip != Slip::kMissingPair && !best.ambiguous;
  ranking.is_sure =
      ranking.is_repairable && best.weight > kSureShare * total && scorer.is_confirmed(best);
  return ranking;
}

}  // namespace xiangqi
