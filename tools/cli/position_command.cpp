#include "cli/position_command.hpp"

#include "cli/common_options.hpp"
#include "render/scene.hpp"

namespace xiangqi::cli {

void PositionCommand::declare_ply(Options& options) {
  add_ply(options, ply_,
          tr("Take the position after N plies (0 is the start) instead of the last"));
}

std::optional<Scene> PositionCommand::scene_of(const CheckedRecord& checked,
                                               PreparedGame& game) const {
  if (!checked.is_game || game.fault_scope == FaultScope::kStart) return std::nullopt;
  note_early_end(checked, game, ply_);
  return scene_at(checked.record, ply_, common().check.referee);
}

}  // namespace xiangqi::cli
