#include "repair/ranking.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "referee/ruling.hpp"
#include "repair/move_odds.hpp"

namespace xiangqi {
namespace {

// The share of all the weight that makes an explanation sure.
constexpr double kSureShare = 0.97;
// Something unknown may explain a fault too, unless this many moves or a mate follow the slip.
constexpr std::size_t kLeastConfirmation = 2;

// What each of these multiplies a weight by.
constexpr double kForJumpLeft = 0.001;   // The move numbers still jump.
constexpr double kForRenumbering = 0.2;  // They do not jump, though moves were lost or doubled.
constexpr double kForWrongNumerals = 0.05;
constexpr double kForMate = 20;
constexpr double kForContraryMate = 0.05;

// These bound the work: the play is judged only so far past the failure, and only for the most
// promising explanations of each slip. The rest are taken to fare as those do.
constexpr std::size_t kPliesJudged = 24;
constexpr std::size_t kMostJudged = 12;
constexpr std::size_t kMostPairsJudged = 5;
constexpr std::int64_t kCostOfOdds = 200;

// Roughly, minus the logarithm of the chance of a move that was played.
constexpr double kSurpriseOfMove = 2.3;

/// A game that some explanations give.
struct Outcome {
  const Explanation* explanation;
  std::vector<Move> moves;
  bool ambiguous = false;
  bool mates = false;
  int jumps = 0;
  double weight = 0;
};

class Scales {
 public:
  Scales(const WrittenLine& line, const std::vector<Move>& played,
         const std::vector<Explanation>& explanations, std::int64_t& budget)
      : line_(line),
        played_(played),
        bare_{line.start,
              line.reading,
              line.notation,
              false,
              line.result,
              line.is_set_up,
              line.is_stored,
              line.has_branches,
              line.may_have_columns,
              line.patterns,
              {},
              line.clues},
        reach_(explanations.front().reach),
        first_(played.size()),
        last_(played.size()),
        jumps_(count_jumps(std::span(line.clues).first(reach_))),
        budget_(budget) {
    for (const Explanation& explanation : explanations) {
      first_ = std::min(first_, explanation.index);
      last_ = std::max(last_, explanation.index + explanation.plies);
    }
    last_ = std::min(reach_, last_ + kPliesJudged);
    Position position = line.start;
    RecentMoves recent;
    for (std::size_t i = 0; i <= played.size(); ++i) {
      if (i >= first_) before_.emplace_back(position, recent);
      if (i < played.size()) recent = recent.after(position.play(played[i]).move);
    }
  }

  /// A first estimate of the weight, by the slip and the moves that it brings.
  double promise(const Explanation& explanation) {
    auto [position, recent] = before_[explanation.index - first_];
    double log_chance = 0;
    for (const Move move : explanation.moves) {
      log_chance += odds(position, recent).log_chance(move);
      recent = recent.after(position.play(move).move);
    }
    std::vector<PlaceClues> clues;
    if (jumps_ > 0) clues = mended(explanation).clues;
    return explanation.chance * std::exp(log_chance) * std::pow(kForJumpLeft, count_jumps(clues));
  }

  /// Without `judge_play` the weight is good only for comparing with itself.
  Outcome outcome(const Explanation& explanation, bool judge_play) {
    const WrittenLine line = mended(explanation);
    // Every outcome is judged as far as the same written move.
    const std::size_t size = reach_ + line.patterns.size() - line_.patterns.size();
    const std::size_t judged_end = size - std::min(size, reach_ - last_);
    PlayedLine whole = play_line(line.start, Patterns(line.patterns).first(size), line.reading);
    Outcome result{&explanation, std::move(whole.moves), whole.ambiguous};
    budget_ -= static_cast<std::int64_t>(size);

    // The same head start for all keeps the weights of a long stretch within a double's range.
    double log_chance = judge_play ? kSurpriseOfMove * static_cast<double>(last_ - first_) : 0;
    Position position = line.start;
    RecentMoves recent;
    for (std::size_t i = 0; i < result.moves.size(); ++i) {
      const Move move = result.moves[i];
      if (judge_play && i >= first_ && i < judged_end)
        log_chance += odds(position, recent).log_chance(move);
      if (line.clues[i].side == opponent(position.side_to_move()))
        log_chance += std::log(kForWrongNumerals);
      recent = recent.after(position.play(move).move);
    }
    result.weight = explanation.chance * std::exp(log_chance);
    result.jumps = count_jumps(std::span(line.clues).first(size));
    result.weight *=
        jumps_ == 0 && result.jumps > 0 ? kForRenumbering : std::pow(kForJumpLeft, result.jumps);
    if (const std::optional<Verdict> mate = forced_ending(position)) {
      result.mates = line.result == Result::kUnknown || line.result == mate->result;
      result.weight *= result.mates ? kForMate : kForContraryMate;
    }
    return result;
  }

  /// Whether the record bears the outcome out, rivals aside.
  [[nodiscard]] bool confirms(const Outcome& outcome) const {
    const bool whole = reach_ == line_.patterns.size();
    // Numbers that jump for no reason found are the trace of some other fault.
    if (jumps_ > 0 && outcome.jumps >= jumps_ && whole &&
        count_jumps(std::span(line_.clues).first(std::min(reach_, played_.size() + 2))) > 0)
      return false;
    if (may_invent(*outcome.explanation)) return false;
    return outcome.mates || outcome.explanation->slip == Slip::kDoubling ||
           reach_ > outcome.explanation->index + kLeastConfirmation;
  }

 private:
  /// Whether the fault more likely lies elsewhere than in the move that would be changed or added.
  [[nodiscard]] bool may_invent(const Explanation& explanation) const {
    if (explanation.slip == Slip::kDoubling || explanation.slip == Slip::kSideToMove) return false;
    // A program that stores points records what was played on its board, legal or not. And where a
    // set-up position seems to lack its first move, a piece may be misplaced or left out instead.
    return line_.is_stored || line_.may_have_columns ||
           (explanation.slip == Slip::kMissingMove && explanation.index == 0 && line_.is_set_up);
  }

  [[nodiscard]] WrittenLine mended(const Explanation& explanation) const {
    WrittenLine line = bare_;
    undo_slip(explanation, line);
    return line;
  }

  const MoveOdds& odds(const Position& position, RecentMoves recent) {
    const auto code = [](std::optional<Point> point) { return point ? point->index() + 1 : 0; };
    const auto [entry, is_new] = odds_.try_emplace(
        {position.key(), code(recent.theirs), code(recent.own)}, position, recent);
    if (is_new) budget_ -= kCostOfOdds;
    return entry->second;
  }

  const WrittenLine& line_;
  const std::vector<Move>& played_;
  WrittenLine bare_;  // Without the texts, so that it is cheap to copy.
  std::size_t reach_;
  std::size_t first_;  // The play is judged from this written move to that one.
  std::size_t last_;
  int jumps_;
  std::int64_t& budget_;
  std::vector<std::pair<Position, RecentMoves>> before_;  // From `first_` to the failure.
  std::map<std::tuple<std::uint64_t, std::size_t, std::size_t>, MoveOdds> odds_;
};

/// Adds the outcomes of one slip's explanations, and returns the weight of them all.
double judge_slip(Scales& scales, std::span<const Explanation> explanations,
                  std::vector<Outcome>& outcomes) {
  std::vector<std::pair<double, const Explanation*>> ranked;
  for (const Explanation& explanation : explanations)
    ranked.emplace_back(scales.promise(explanation), &explanation);
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  const std::size_t most =
      explanations.front().slip == Slip::kMissingPair ? kMostPairsJudged : kMostJudged;
  double promised = 0;
  double promised_by_judged = 0;
  double weight = 0;
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    promised += ranked[i].first;
    if (i >= most) continue;
    promised_by_judged += ranked[i].first;
    Outcome outcome = scales.outcome(*ranked[i].second, true);
    weight += outcome.weight;
    const auto same = std::find_if(outcomes.begin(), outcomes.end(), [&](const Outcome& other) {
      return other.moves == outcome.moves;
    });
    if (same == outcomes.end()) {
      outcomes.push_back(std::move(outcome));
      continue;
    }
    if (outcome.weight > same->weight) std::swap(outcome, *same);
    same->weight += outcome.weight;
  }
  return promised_by_judged > 0 ? weight * promised / promised_by_judged : weight;
}

std::vector<Explanation> rivals_of(const Outcome& best, const std::vector<Outcome>& outcomes) {
  constexpr std::size_t kMostRivals = 5;
  std::multimap<double, const Explanation*, std::greater<>> by_weight;
  for (const Outcome& outcome : outcomes) {
    const Explanation& rival = *outcome.explanation;
    const bool is_one_move =
        (rival.slip == Slip::kCharacter && rival.plies == 0) || rival.slip == Slip::kMissingMove;
    if (&outcome != &best && is_one_move) by_weight.emplace(outcome.weight, &rival);
  }
  std::vector<Explanation> rivals;
  for (const auto& entry : by_weight) {
    if (rivals.size() < kMostRivals) rivals.push_back(*entry.second);
  }
  return rivals;
}

}  // namespace

Choice weigh(const WrittenLine& line, const std::vector<Move>& played,
             std::vector<Explanation> explanations, std::int64_t& budget) {
  assert(!explanations.empty());
  std::stable_sort(explanations.begin(), explanations.end(),
                   [](const Explanation& a, const Explanation& b) { return a.slip < b.slip; });
  Scales scales(line, played, explanations, budget);
  std::vector<Outcome> outcomes;
  double total = 0;
  if (explanations.size() == 1) {
    total = outcomes.emplace_back(scales.outcome(explanations.front(), false)).weight;
  } else {
    for (auto first = explanations.begin(); first != explanations.end();) {
      const auto last = std::find_if(first, explanations.end(), [&](const Explanation& other) {
        return other.slip != first->slip;
      });
      total += judge_slip(scales, {first, last}, outcomes);
      first = last;
    }
  }
  const Outcome& best =
      *std::max_element(outcomes.begin(), outcomes.end(),
                        [](const Outcome& a, const Outcome& b) { return a.weight < b.weight; });
  const bool mendable = best.explanation->slip != Slip::kMissingPair && !best.ambiguous;
  Choice choice{*best.explanation, mendable,
                mendable && best.weight > kSureShare * total && scales.confirms(best)};
  if (!choice.sure) choice.rivals = rivals_of(best, outcomes);
  return choice;
}

}  // namespace xiangqi
