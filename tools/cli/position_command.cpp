#include "cli/position_command.hpp"

#include "cli/common_options.hpp"

namespace xiangqi::cli {

void PositionCommand::declare_ply(Options& options) {
  add_ply(options, ply_,
          tr("Take the position after N plies (0 is the start) instead of the last"));
}

std::optional<Scene> PositionCommand::scene_of(const JobInput& input, PreparedGame& game) const {
  if (!input.is_game() || game.fault_scope == FaultScope::kStart) return std::nullopt;
  note_early_end(input, game, ply_);
  return scene_at(input.game, ply_, common().reading.referee);
}

}  // namespace xiangqi::cli
