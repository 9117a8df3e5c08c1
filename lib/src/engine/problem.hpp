// A player's error as a small game of its own, to study or to set as a problem.
#pragma once

#include "xiangqi/analysis.hpp"

namespace xiangqi {

/// It starts at `position`, in which the judged move was played. Its main line is the engine's, and
/// its variation is that move with the best answer. The title names the move in `notation`.
[[nodiscard]] Game error_as_problem(const Game& game, const Position& position,
                                    const JudgedMove& judged, Notation notation);

}  // namespace xiangqi
