#include "notation/trial.hpp"

#include <algorithm>

#include "notation/resolve.hpp"

namespace xiangqi {
namespace {

/// The most ways to read a sequence of ambiguous moves that are followed at once.
constexpr std::size_t kMaxLiveLines = 64;

/// The lines of play that are still legal, for a sequence of patterns some of which are ambiguous.
/// Only the move that a line chose at each ambiguity is stored, in a tree that the lines share.
class LiveLines {
 public:
  explicit LiveLines(const Position& start) : lines_{{start, 0}} {}

  [[nodiscard]] std::size_t size() const { return lines_.size(); }

  /// Plays the next pattern in every line, dropping the lines where it is illegal and splitting
  /// those where it is ambiguous. Returns false, and drops no line, if none or too many would be
  /// left.
  bool advance(const MovePattern& pattern, NotationChoice choice) {
    std::vector<LiveLine> branches;
    std::size_t kept = 0;
    for (LiveLine& line : lines_) {
      line.alive = try_play(line.position, pattern, choice).has_value();
      if (line.alive) {
        ++kept;
        continue;
      }
      for (const Move move : legal_readings(line.position, pattern, choice)) {
        decisions_.push_back({move, line.decision});
        branches.push_back({line.position, decisions_.size() - 1});
        branches.back().position.play(move);
      }
    }
    if (kept + branches.size() == 0 || kept + branches.size() > kMaxLiveLines) return false;
    std::erase_if(lines_, [](const LiveLine& line) { return !line.alive; });
    lines_.insert(lines_.end(), branches.begin(), branches.end());
    return true;
  }

  /// The moves that all the lines chose alike at ambiguities, the latest first.
  [[nodiscard]] std::vector<Move> shared_decisions() const {
    // A decision is stored after its parent, so stepping back from the later of two decisions finds
    // their common ancestor.
    std::size_t common = lines_.front().decision;
    for (const LiveLine& line : lines_) {
      for (std::size_t other = line.decision; other != common;) {
        std::size_t& later = other > common ? other : common;
        later = decisions_[later].previous;
      }
    }
    std::vector<Move> moves;
    for (; common != 0; common = decisions_[common].previous)
      moves.push_back(decisions_[common].move);
    return moves;
  }

 private:
  /// The move that a line chose at an ambiguity. `previous` links to that line's earlier decision.
  struct Decision {
    Move move;
    std::size_t previous = 0;
  };
  /// One way to read the moves so far: the position that it reaches, and the index of its latest
  /// `Decision`.
  struct LiveLine {
    Position position;
    std::size_t decision;
    bool alive = true;
  };
  std::vector<Decision> decisions_ = std::vector<Decision>(1);
  std::vector<LiveLine> lines_;
};

}  // namespace

Fork follow_fork(const Position& start, Patterns patterns, NotationChoice choice) {
  Fork fork;
  LiveLines lines(start);
  while (!fork.settled && fork.reach < patterns.size() &&
         lines.advance(patterns[fork.reach], choice)) {
    ++fork.reach;
    fork.settled = lines.size() == 1;
  }
  // Play again as far as the lines agree. Each ambiguous move uses up one of the shared choices.
  std::vector<Move> decisions = lines.shared_decisions();
  Position position = start;
  for (const MovePattern& pattern : patterns.first(fork.reach)) {
    std::optional<Played> played = try_play(position, pattern, choice);
    if (!played && decisions.empty()) break;
    if (!played) {
      played = position.play(decisions.back());
      decisions.pop_back();
    }
    fork.shared.push_back(played->move);
  }
  return fork;
}

std::size_t reach(Position position, Patterns patterns, NotationChoice choice) {
  std::size_t played = 0;
  while (played < patterns.size()) {
    if (try_play(position, patterns[played], choice)) {
      ++played;
      continue;
    }
    if (legal_readings(position, patterns[played], choice).empty()) break;
    const Fork fork = follow_fork(position, patterns.subspan(played), choice);
    played += fork.reach;
    if (!fork.settled) break;
    for (const Move move : fork.shared) position.play(move);
  }
  return played;
}

std::size_t best_reach(const Position& position, Patterns patterns) {
  const std::size_t usual = reach(position, patterns, {});
  if (usual == patterns.size()) return usual;
  // No move depends both on how ranks are counted and on WXF against Vietnamese. So one more trial,
  // with both choices reversed, covers the other cases.
  return std::max(usual, reach(position, patterns, {true, true, trait::kUnreadable | trait::kWxf}));
}

}  // namespace xiangqi
