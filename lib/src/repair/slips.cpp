#include "repair/slips.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "messages/words.hpp"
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
class Search {
 public:
  Search(const BrokenLine& line, std::int64_t& budget)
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
  /// The written moves from some way after the present one.
  [[nodiscard]] Patterns rest(std::size_t skipped) const {
    return Patterns(patterns_).subspan(std::min(index() + skipped, patterns_.size()));
  }
  [[nodiscard]] std::string label() const {
    return move_label(position_.move_number(), position_.side_to_move());
  }

  bool step_back() {
    if (played_.empty() || budget_ <= 0) return false;
    position_.undo(played_.back());
    played_.pop_back();
    node_ = line_.record.written[node_].parent;
    return true;
  }

  /// Whether the moves can all be played from here, after `first` if that is given.
  bool completes(std::optional<Move> first, Patterns moves) {
    if (budget_ <= 0) return false;
    Position position = position_;
    if (first) position.play(*first);
    const std::size_t played = reach(position, moves, line_.reading);
    budget_ -= static_cast<std::int64_t>(played) + 4;
    return played == moves.size();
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

std::string doubled_move(Search& search, const BrokenLine& line) {
  const Record& record = line.record;
  for (const std::size_t plies : {1U, 2U}) {
    if (search.rest(0).size() <= plies) break;
    NodeId again = search.node();
    for (std::size_t i = 0; i < plies; ++i) again = record.nodes[again].next;
    const std::string text = written_text(record, search.node());
    if (text != written_text(record, again) || !search.completes({}, search.rest(plies))) continue;
    return fmt::format("the rest is legal if {}, {}, {} written twice", search.label(),
                       line.speller.quote(search.node(), search.position()),
                       plies == 1 ? "was" : "and its reply were");
  }
  return {};
}

std::string missing_move(Search& search, const BrokenLine& line) {
  std::vector<std::string> texts;
  for (const Move move : search.position().legal_moves()) {
    if (search.completes(move, search.rest(0)))
      texts.push_back(line.speller.spell(search.position(), move));
  }
  if (texts.empty()) return {};
  constexpr std::size_t kNamed = 3;
  const bool many = texts.size() > kNamed;
  if (many) texts.resize(kNamed);
  return fmt::format("the rest is legal if {} is missing{} {}", search.label(),
                     many ? ", such as" : " and was", list_of(texts, "or"));
}

std::string moves_of_piece(const Search& search, const BrokenLine& line) {
  const Position& position = search.position();
  const auto pieces = named_pieces(position, search.rest(0).front(), line.reading);
  std::vector<std::string> texts;
  for (const Move move : position.legal_moves()) {
    if (std::find(pieces.begin(), pieces.end(), move.from) == pieces.end()) continue;
    texts.push_back(line.speller.spell(position, move));
  }
  return texts.empty() ? "" : "the legal moves are " + list_of(texts, "and");
}

}  // namespace

std::string move_label(int move_number, Side side) {
  return fmt::format("move {} ({})", move_number, name(side));
}

std::vector<Suggestion> find_slips(const BrokenLine& line, std::int64_t& budget) {
  if (budget <= 0) return {};
  const Record& record = line.record;
  Search search(line, budget);
  std::vector<Mend> mends;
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
          if (!search.completes(moves[0], search.rest(1))) return;
          std::string shown =
              stored ? line.speller.spell(search.position(), moves[0]) : std::string(text);
          mends.push_back(
              {{line.first_ply + static_cast<int>(search.index()), std::move(shown), moves[0]},
               search.index()});
        });
  } while (mends.size() < kMostRanked && search.step_back());

  rank_by_plausibility(mends, line.start, line_patterns(record, line.first), line.reading);
  std::vector<Suggestion> suggestions;
  for (std::size_t i = 0; i < std::min(mends.size(), kMostSuggestions); ++i)
    suggestions.push_back(mends[i].suggestion);
  return suggestions;
}

std::string other_advice(const BrokenLine& line, std::int64_t& budget) {
  Search search(line, budget);
  std::string own_moves = moves_of_piece(search, line);
  // With nothing after the failure, almost any missing move would explain it.
  const bool confirmable = search.rest(1).size() >= 2;
  std::string missing;
  for (std::size_t steps = 0; steps < kPliesSearchedForGaps; ++steps) {
    if (std::string doubled = doubled_move(search, line); !doubled.empty()) return doubled;
    if (confirmable && missing.empty()) missing = missing_move(search, line);
    if (!search.step_back()) break;
  }
  return missing.empty() ? own_moves : missing;
}

}  // namespace xiangqi
