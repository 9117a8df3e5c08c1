#include "engine/short_mate.hpp"

#include <cstdint>
#include <limits>
#include <vector>

#include "solver/mate_search.hpp"

namespace xiangqi {
namespace {

/// Whether `winner` forces mate within so many moves, whichever side is to move.
bool mates_within(const Position& position, Side winner, int moves) {
  NodeBudget unlimited(std::numeric_limits<std::uint64_t>::max());
  MateSearch search(winner, AttackMoves::kAllMoves, unlimited);
  return position.side_to_move() == winner
             ? search.shortest_mate(position.board(), moves).has_value()
             : !search.escape(position.board(), moves);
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

std::optional<int> short_mate(const Position& position, Side winner) {
  for (int moves = 0; moves <= kLongestShortMate; ++moves) {
    if (mates_within(position, winner, moves)) return moves;
  }
  return std::nullopt;
}

}  // namespace xiangqi
