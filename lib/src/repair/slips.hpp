// Finding the slip behind an illegal move, which may lie many moves before it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "game/speller.hpp"

namespace xiangqi {

/// A line of play that fails. Its nodes hold their moves up to the first that is not legal.
struct BrokenLine {
  const Record& record;
  Reading reading;
  const Speller& speller;
  const Position& start;
  NodeId first;
  int first_ply;
};

/// The work that one game may spend on mending, counted in moves tried.
inline constexpr std::int64_t kMendingBudget = 120'000;

/// Changes of one character that make the whole line legal, likeliest first.
[[nodiscard]] std::vector<Suggestion> find_slips(const BrokenLine& line, std::int64_t& budget);

/// In words, a missing or doubled move that explains the failure, or else the moves that the named
/// piece has; empty if there is nothing to say.
[[nodiscard]] std::string other_advice(const BrokenLine& line, std::int64_t& budget);

/// "move 3 (Red)", for the move that is played from a position.
[[nodiscard]] std::string move_label(int move_number, Side side);

}  // namespace xiangqi
