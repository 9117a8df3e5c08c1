#include "cli/position_command.hpp"

#include "cli/common_options.hpp"
#include "messages/catalogue/reports.hpp"
#include "render/own_words.hpp"
#include "render/scene.hpp"
#include "text/display.hpp"

namespace xiangqi::cli {

void PositionCommand::declare_ply(Options& options) {
  add_ply(options, ply_,
          tr("Take the position after N plies (0 is the start) instead of the last"));
}

std::optional<Scene> PositionCommand::scene_of(const CheckedRecord& checked,
                                               PreparedGame& game) const {
  if (!checked.is_game || game.fault_scope == FaultScope::kStart) return std::nullopt;
  if (ply_ > checked.record.plies && game.fault_scope < FaultScope::kMainLine && !common().quiet) {
    game.log.text().append(printable(checked.file.name)).append(": note: ");
    append_numbered(game.log, msg::kGameEndsEarly(kGameNumber, checked.record.plies),
                    program_language());
    game.log.text() += '\n';
  }
  return scene_at(checked.record, ply_, common().check.referee);
}

}  // namespace xiangqi::cli
