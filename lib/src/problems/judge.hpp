// The folder problems/ implements xiangqi/solving.hpp on top of solver/, which knows only
// positions. This file compares a problem's record with what the solver proves, and changes
// nothing. annotation.hpp writes the result into the game, extraction.cpp finds problems in played
// games, and findings.cpp puts a solution into words and JSON.
#pragma once

#include <cstdint>
#include <vector>

#include "xiangqi/solving.hpp"

namespace xiangqi {

/// Why a line belongs in a problem's record.
enum class LinePurpose : std::uint8_t {
  kCompletion,     ///< It continues the main line to mate.
  kShorterMate,    ///< The record's move mates later, or not at all.
  kShortestMate,   ///< The record's move mates as soon only against a weak defence.
  kOtherKey,       ///< It begins with a further key.
  kLongerDefence,  ///< It holds out longer than the record's move.
  kEscape,         ///< It is one defence, after which no mate was found.
  kEscapeByCheck,  ///< The same, by a check, which the rules may not let the defender repeat.
};

/// A line for the record. Its first moves may be in the record already, as a variation.
struct SolverLine {
  LinePurpose purpose;
  NodeId parent;  ///< The node of the main line that the first move answers.
  std::vector<Move> moves;
};

struct JudgedProblem {
  Solution solution;
  std::vector<SolverLine> lines;  ///< A completion, if there is one, comes first.
};

/// Solves a game's start position and judges its main line. The game must have been replayed, and
/// must have a position to start from.
[[nodiscard]] JudgedProblem judge_problem(const Game& game, const SolveOptions& options);

}  // namespace xiangqi
