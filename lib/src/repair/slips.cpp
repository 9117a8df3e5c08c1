#include "repair/slips.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>

#include "notation/resolve.hpp"
#include "notation/respell.hpp"
#include "notation/trial.hpp"
#include "repair/plausibility.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kMostSuggestions = 8;
constexpr std::size_t kMostRanked = 24;
constexpr std::size_t kPliesSearchedForGaps = 10;

/// Stands at the failure and steps back through the line.
class BackwardSearch {
 public:
  BackwardSearch(const BrokenLine& line, std::int64_t& budget)
      : line_(line),
        budget_(budget),
        patterns_(line_patterns(line.record, line.first)),
        position_(line.start) {
    const Record& record = line.record;
    for (node_ = line.first; record.nodes[node_].legal; node_ = record.nodes[node_].next) {
      played_.push_back(position_.play(record.nodes[node_].move));
    }
  }

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] NodeId node() const { return node_; }
  [[nodiscard]] std::size_t index() const { return played_.size(); }
  /// The written moves from the present one on.
  [[nodiscard]] std::size_t moves_left() const { return patterns_.size() - index(); }
  [[nodiscard]] Patterns patterns() const { return patterns_; }

  bool step_back() {
    if (played_.empty() || budget_ <= 0) return false;
    position_.undo(played_.back());
    played_.pop_back();
    node_ = line_.record.written[node_].parent;
    return true;
  }

  /// Whether the repair, which must be of the present move, makes the whole line legal.
  bool completes(const Repair& repair) {
    assert(repair.index == index());
    if (budget_ <= 0) return false;
    const RepairTrial trial = try_repair(repair, position_, patterns_, line_.reading);
    spend(static_cast<std::int64_t>(trial.played) + 4);
    return trial.completes;
  }

  void spend(std::int64_t work) { budget_ -= work; }

 private:
  const BrokenLine& line_;
  std::int64_t& budget_;
  std::vector<MovePattern> patterns_;
  std::vector<Played> played_;
  Position position_;
  NodeId node_ = kRoot;
};

Notation notation_for_slips(const Record& record, NodeId node) {
  if (record.written[node].pattern.traits == trait::kStored) return Notation::kUci;
  return record.notation.value_or(Notation::kChinese);
}

std::optional<Repair> find_doubled(BackwardSearch& search, const Record& record) {
  for (const std::size_t plies : {1U, 2U}) {
    if (search.moves_left() <= plies) break;
    NodeId again = search.node();
    for (std::size_t i = 0; i < plies; ++i) again = record.nodes[again].next;
    const Repair repair{search.index(), Repair::Delete{plies}};
    if (written_text(record, search.node()) == written_text(record, again) &&
        search.completes(repair))
      return repair;
  }
  return std::nullopt;
}

std::vector<Repair> find_missing(BackwardSearch& search) {
  std::vector<Repair> repairs;
  for (const Move move : search.position().legal_moves()) {
    const Repair repair{search.index(), Repair::Insert{move}};
    if (search.completes(repair)) repairs.push_back(repair);
  }
  return repairs;
}

}  // namespace

std::vector<Repair> find_slips(const BrokenLine& line, std::int64_t& budget) {
  if (budget <= 0) return {};
  const Record& record = line.record;
  BackwardSearch search(line, budget);
  std::vector<Repair> repairs;
  do {
    const Node& node = record.nodes[search.node()];
    const bool unreadable = record.written[search.node()].pattern.traits == trait::kUnreadable;
    const bool stored = record.written[search.node()].pattern.traits == trait::kStored;
    std::vector<Move> tried;
    if (node.legal) tried.push_back(node.move);
    for_each_respelling(
        written_text(record, search.node()), search.position().side_to_move(),
        notation_for_slips(record, search.node()),
        !node.legal && (unreadable || record.notation == Notation::kSan),
        [&](std::string_view text, const MovePattern& pattern) {
          search.spend(3);
          const Candidates moves = legal_readings(search.position(), pattern, line.reading);
          if (moves.size() != 1 || std::find(tried.begin(), tried.end(), moves[0]) != tried.end())
            return;
          tried.push_back(moves[0]);
          if (!search.completes({search.index(), Repair::Replace{moves[0]}})) return;
          std::string shown =
              stored ? line.speller.spell(search.position(), moves[0]).text : std::string(text);
          repairs.push_back({search.index(), Repair::Replace{moves[0], std::move(shown)}});
        });
  } while (repairs.size() < kMostRanked && search.step_back());

  rank_by_plausibility(repairs, line.start, search.patterns(), line.reading);
  while (repairs.size() > kMostSuggestions) repairs.pop_back();
  return repairs;
}

std::vector<Repair> find_doubled_or_missing(const BrokenLine& line, std::int64_t& budget) {
  BackwardSearch search(line, budget);
  // With nothing after the failure, almost any missing move would explain it.
  const bool confirmable = search.moves_left() > 2;
  std::vector<Repair> missing;
  for (std::size_t steps = 0; steps < kPliesSearchedForGaps; ++steps) {
    if (const std::optional<Repair> doubled = find_doubled(search, line.record)) return {*doubled};
    if (confirmable && missing.empty()) missing = find_missing(search);
    if (!search.step_back()) break;
  }
  return missing;
}

std::string_view name(RepairKind kind) {
  constexpr std::array<std::string_view, 8> kRepairNames{
      "character",       "doubled-move", "doubled-pair",   "missing-move",
      "exchanged-moves", "side-to-move", "missing-result", "wrong-result"};
  return kRepairNames.at(static_cast<std::size_t>(kind));
}

}  // namespace xiangqi
