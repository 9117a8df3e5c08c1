#include "cli/position_command.hpp"

#include <fmt/format.h>

#include "cli/common_options.hpp"
#include "text/display.hpp"

namespace xiangqi::cli {

void PositionCommand::declare_ply(Options& options) {
  add_ply(options, ply_, "Take the position after N plies (0 is the start) instead of the last");
}

std::optional<Scene> PositionCommand::scene_of(const CheckedRecord& found, Outcome& outcome) const {
  if (!found.is_game || outcome.scope == FaultScope::kStart) return std::nullopt;
  if (ply_ > found.record.plies && outcome.scope < FaultScope::kMainLine && !common().quiet) {
    outcome.log.text().append(printable(found.file.name)).append(": note: game ");
    outcome.log.leave_gap(NumberedText::Number::kInFile);
    outcome.log.text() +=
        fmt::format(" ends at ply {}, so its last position is taken\n", found.record.plies);
  }
  return scene_at(found.record, ply_, common().check.referee);
}

}  // namespace xiangqi::cli
