// Checking a game again after it was edited, when its source text is gone.
#pragma once

#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Whether the checker finds this kind of fault by replaying the game. Such a diagnostic is dropped
/// before a new check, which reports it again if the fault is still there.
[[nodiscard]] bool comes_from_replaying(const Diagnostic& diagnostic);

/// Runs the checker on a game again, in place. Set `reads_text` if the start position has changed,
/// which may make the bad moves legal.
void recheck(Game& game, const std::vector<NodeId>& parents, const RefereeSettings& settings,
             bool reads_text);

}  // namespace xiangqi
