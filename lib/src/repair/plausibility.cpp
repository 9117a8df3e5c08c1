#include "repair/plausibility.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/resolve.hpp"

namespace xiangqi {
namespace {

// Only the neighbourhood of the repairs is compared, which bounds the work.
constexpr std::size_t kPliesCompared = 60;

int worth(Piece piece) {
  constexpr std::array kWorth{0, 0, 2, 2, 4, 9, 4, 1};
  return kWorth[ix(piece.kind())];
}

/// The most that the side to move wins by one capture and its answer.
int best_gain(const Position& position) {
  const Side side = position.side_to_move();
  int best = 0;
  for (const Move move : position.legal_moves()) {
    if (worth(position[move.to]) <= best) continue;
    Board after = position.board();
    const int taken = worth(shift(after, move));
    const bool answered = !attackers(after, opponent(side), move.to).empty();
    best = std::max(best, taken - (answered ? worth(position[move.from]) : 0));
  }
  return best;
}

/// Real players take what is left hanging, so a game full of ignored gifts was misread.
int oddness(const Repair& repair, Position position, Patterns patterns, std::size_t first,
            Reading reading) {
  int total = 0;
  const std::size_t last = std::min(patterns.size(), first + kPliesCompared);
  for (std::size_t i = first; i < last; ++i) {
    const int gain = best_gain(position);
    const std::optional<Played> played =
        i == repair.index ? position.play(std::get<Repair::Replace>(repair.edit).move)
                          : try_play(position, patterns[i], reading);
    if (!played) break;
    total += std::max(0, gain - worth(played->captured)) - worth(played->captured);
    if (position.in_check()) total -= position.has_legal_move() ? 1 : 20;
  }
  return total + best_gain(position);
}

}  // namespace

void rank_by_plausibility(std::vector<Repair>& repairs, const Position& start, Patterns patterns,
                          Reading reading) {
  if (repairs.size() < 2) return;
  const std::size_t nearest = repairs.front().index;
  const std::size_t first = repairs.back().index;
  Position position = start;
  for (const MovePattern& pattern : patterns.first(first)) {
    if (!try_play(position, pattern, reading)) return;
  }
  std::vector<std::pair<int, Repair>> ranked;
  for (Repair& repair : repairs) {
    // A slip usually shows at once, and seldom many moves later.
    const int distance =
        repair.index == nearest ? 0 : 2 + static_cast<int>(nearest - repair.index) / 4;
    const int score = oddness(repair, position, patterns, first, reading) + distance;
    ranked.emplace_back(score, std::move(repair));
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  std::transform(ranked.begin(), ranked.end(), repairs.begin(),
                 [](auto& entry) { return std::move(entry.second); });
}

}  // namespace xiangqi
