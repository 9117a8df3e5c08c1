// Mates that are near enough to prove without an engine.
#pragma once

#include <optional>

#include "xiangqi/position.hpp"

namespace xiangqi {

inline constexpr int kLongestShortMate = 2;

/// The moves in which `winner` forces mate or stalemate, whoever is to move, if those are few
/// enough. 0 if his opponent has lost already.
[[nodiscard]] std::optional<int> short_mate(Position position, Side winner);

}  // namespace xiangqi
