// Small exhaustive searches that verify an engine's claim of a mate.
#pragma once

#include <optional>

#include "xiangqi/position.hpp"

namespace xiangqi {

/// The longest mate that `short_mate` finds, in moves of the winner.
inline constexpr int kLongestShortMate = 2;

/// The number of moves in which `winner` forces mate or stalemate, whichever side is to move. It is
/// 0 if the opponent has already lost, and nothing if more than `kLongestShortMate` are needed.
[[nodiscard]] std::optional<int> short_mate(const Position& position, Side winner);

/// Whether the side to move can be proved to avoid mate for `moves` moves of the opponent. Until
/// the last few moves only checks are tried as defences, since those are what an engine gives up
/// when its rules forbid repeating them.
[[nodiscard]] bool outlasts(Position position, int moves);

}  // namespace xiangqi
