#include "referee/cxa/mate_search.hpp"

#include <algorithm>
#include <optional>

// NOLINTBEGIN(misc-no-recursion): as deep as the checks that are allowed.
namespace xiangqi::cxa {

bool MateSearch::mates(int checks) {
  if (checks == 0) return false;
  const auto key = static_cast<std::uint32_t>(board_.key() >> 32U);
  MateTableEntry& slot = table_[board_.key() % table_.size()];
  MateTableEntry known = slot.key == key ? slot : MateTableEntry{key};
  if (checks <= known.too_few) return false;
  if (known.enough != 0 && checks >= known.enough) return true;
  const SearchBoard::Moves moves = board_.possible_checks(side_);
  const auto mates_in = [&](int most) {
    return std::any_of(moves.begin(), moves.end(), [&](Move move) { return mates_by(move, most); });
  };
  // Try for a mate in one first, which can save a long search for a slower mate.
  const bool at_once = checks > 2 && known.too_few == 0 && mates_in(1);
  const bool found = at_once || mates_in(checks);
  (found ? known.enough : known.too_few) = static_cast<std::uint8_t>(at_once ? 1 : checks);
  slot = known;
  return found;
}

bool MateSearch::mates_by(Move first, int checks) {
  const Side enemy = opponent(side_);
  return board_.holds_after(first, [&](const TriedMove& tried) {
    if (!board_.in_check(enemy) || is_listed_capture(tried, barred_)) return false;
    for (const Move answer : board_.possible_evasions(enemy)) {
      if (board_.holds_after(answer, [&](const TriedMove&) { return !mates(checks - 1); }))
        return false;
    }
    return !board_.context().ran_out();
  });
}

int MateSearch::checks_needed(int most) {
  int checks = 1;
  while (checks < most && !mates(checks)) ++checks;
  return checks;
}

std::vector<Move> MateSearch::line(Move first, int checks) {
  std::vector<Move> moves{first};
  const TriedMove check = board_.play(first);
  std::optional<Move> defence;
  int longest = 0;
  for (const Move answer : board_.possible_evasions(opponent(side_))) {
    board_.holds_after(answer, [&](const TriedMove&) {
      const int needed = checks_needed(checks - 1);
      if (needed > longest) defence = answer;
      longest = std::max(longest, needed);
      return true;
    });
  }
  if (defence) {
    moves.push_back(*defence);
    const TriedMove answer = board_.play(*defence);
    for (const Move next : board_.possible_checks(side_)) {
      if (!mates_by(next, longest)) continue;
      for (const Move move : line(next, longest)) moves.push_back(move);
      break;
    }
    board_.take_back(answer);
  }
  board_.take_back(check);
  return moves;
}

}  // namespace xiangqi::cxa
// NOLINTEND(misc-no-recursion)
