#include "cli/position_command.hpp"

#include <fmt/format.h>

#include "cli/common_options.hpp"
#include "render/scene.hpp"
#include "text/display.hpp"

namespace xiangqi::cli {

void PositionCommand::declare_ply(Options& options) {
  add_ply(options, ply_, "Take the position after N plies (0 is the start) instead of the last");
}

std::optional<Scene> PositionCommand::scene_of(const CheckedRecord& checked,
                                               PreparedGame& game) const {
  if (!checked.is_game || game.fault_scope == FaultScope::kStart) return std::nullopt;
  if (ply_ > checked.record.plies && game.fault_scope < FaultScope::kMainLine && !common().quiet) {
    game.log.text().append(printable(checked.file.name)).append(": note: game ");
    game.log.leave_gap(NumberedText::Number::kInFile);
    game.log.text() +=
        fmt::format(" ends at ply {}, so its last position is taken\n", checked.record.plies);
  }
  return scene_at(checked.record, ply_, common().check.referee);
}

}  // namespace xiangqi::cli
