// Choosing among the explanations of a fault.
#pragma once

#include <cstdint>
#include <vector>

#include "repair/explanations.hpp"

namespace xiangqi {

struct Choice {
  Explanation likeliest;
  bool mendable = false;  ///< It says what every move was.
  bool sure = false;      ///< Its rivals are far less likely, and later moves bear it out.
  /// Unless it is sure: the next likeliest of those that change or add just one move.
  std::vector<Explanation> rivals{};
};

/// Weighs each explanation by the chance of its slip, by the record's move numbers, and by how
/// likely players are to play the game that it gives. Those that give the same game count as one.
/// There must be at least one; `played` are the moves before the failure.
[[nodiscard]] Choice weigh(const WrittenLine& line, const std::vector<Move>& played,
                           std::vector<Explanation> explanations, std::int64_t& budget);

}  // namespace xiangqi
