// Finding the slip behind an illegal move, which may lie many moves before it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/record.hpp"
#include "game/speller.hpp"
#include "repair/repair.hpp"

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

/// Changes of one character that make the whole line legal, likeliest first. Each is a `Replace`.
[[nodiscard]] std::vector<Repair> find_slips(const BrokenLine& line, std::int64_t& budget);

/// Shortly before the failure: the `Delete` of a move or a pair that was written twice, or else
/// each `Insert` at the last place where a missing move makes the whole line legal.
[[nodiscard]] std::vector<Repair> find_doubled_or_missing(const BrokenLine& line,
                                                          std::int64_t& budget);

}  // namespace xiangqi
