// Diagnostics about single moves.
#pragma once

#include <cstdint>
#include <span>

#include "repair/slips.hpp"

namespace xiangqi {

/// A move of a line, with the position before it.
struct MoveSite {
  NodeId node;
  const Position& position;
  int ply;
  bool variation;
  std::span<const Played> path;  ///< In a variation, all the moves that lead here.
};

/// Reports something about a move, naming the last moves that lead to it if it is in a variation.
Diagnostic& report_move(Record& record, const Speller& speller, const MoveSite& site,
                        Severity severity, Code code, Message message);

/// Reports the move at which a line stops, with suggestions while the budget lasts. For an
/// ambiguous move, `dead_end` says that each of its readings fails later.
void report_bad_move(Record& record, const BrokenLine& line, const MoveSite& site, bool dead_end,
                     std::int64_t& budget);

}  // namespace xiangqi
