// Diagnostics about single moves, with advice on the slip that may lie behind an illegal move.
#pragma once

#include <span>

#include "game/record.hpp"
#include "game/speller.hpp"
#include "repair/explanations.hpp"

namespace xiangqi {

/// Where in a game's tree a move is.
struct MoveSite {
  NodeId node;
  const Position& position;  ///< The position before the move.
  int ply;
  bool variation;                ///< True if the move is not on the main line.
  std::span<const Played> path;  ///< For a move in a variation, all the game's moves before it.
};

/// A line of play that stops at a bad move. The nodes before the bad move have been resolved.
struct FailedLine {
  const Record& record;
  NotationChoice reading;
  const Speller& speller;
  const Position& start;  ///< The position before the line's first move.
  NodeId first;
  int first_ply;
};

/// Names the turn that is to be played in a position, such as "move 12 (Red)".
[[nodiscard]] Message turn_at(const Position& position);

/// Reports a diagnostic about a move. For a move in a variation, the message also names the last
/// few moves that lead to it.
Diagnostic& report_move(Record& record, const Speller& speller, const MoveSite& site,
                        Severity severity, Code code, Message message);

/// Reports the illegal, unreadable or ambiguous move at which a line stops. While `budget` lasts,
/// the diagnostic includes advice from the search for slips. For an ambiguous move,
/// `every_reading_fails` says that each possible meaning leads to an illegal move later.
void report_bad_move(Record& record, const FailedLine& line, const MoveSite& site,
                     bool every_reading_fails, SearchBudget& budget, RespellingCache& respellings);

}  // namespace xiangqi
