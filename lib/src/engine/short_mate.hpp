// What can be proved about a mate without an engine.
#pragma once

#include <optional>

#include "xiangqi/position.hpp"

namespace xiangqi {

inline constexpr int kLongestShortMate = 2;

/// The moves in which `winner` forces mate or stalemate, whoever is to move, if those are few
/// enough. 0 if his opponent has lost already.
[[nodiscard]] std::optional<int> short_mate(Position position, Side winner);

/// Whether the side to move is shown to outlast so many of his opponent's moves. Until the end is
/// near, only his checks are tried: those are what an engine gives up when it may not repeat them.
[[nodiscard]] bool outlasts(Position position, int moves);

}  // namespace xiangqi
