#include "engine/short_mate.hpp"

#include <vector>

namespace xiangqi {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): it goes four plies deep at most.
bool mates_within(Position& position, Side winner, int moves) {
  const bool attacks = position.side_to_move() == winner;
  if (moves == 0) return !attacks && !position.has_legal_move();
  for (const Move move : position.legal_moves()) {
    const Played played = position.play(move);
    const bool is_mate = mates_within(position, winner, moves - (attacks ? 1 : 0));
    position.undo(played);
    // One way to mate is enough for the attacker, and one escape for the defender.
    if (is_mate == attacks) return attacks;
  }
  return !attacks;
}

// NOLINTNEXTLINE(misc-no-recursion): `positions_left` bounds its depth too.
bool outlasts_by_checks(Position& position, int moves, int& positions_left) {
  const Side attacker = opponent(position.side_to_move());
  if (--positions_left < 0) return false;
  if (moves <= kLongestShortMate) return !mates_within(position, attacker, moves);
  for (const Move move : position.legal_moves()) {
    const Played played = position.play(move);
    bool holds = position.in_check();
    for (const Move reply : holds ? position.legal_moves() : std::vector<Move>()) {
      const Played answered = position.play(reply);
      holds = holds && outlasts_by_checks(position, moves - 1, positions_left);
      position.undo(answered);
    }
    position.undo(played);
    if (holds) return true;
  }
  return false;
}

}  // namespace

bool outlasts(Position position, int moves) {
  int positions_left = 2'000;
  return outlasts_by_checks(position, moves, positions_left);
}

std::optional<int> short_mate(Position position, Side winner) {
  for (int moves = 0; moves <= kLongestShortMate; ++moves) {
    if (mates_within(position, winner, moves)) return moves;
  }
  return std::nullopt;
}

}  // namespace xiangqi
