// The base of the commands that look at one position of each game: those that draw it, and moves.
#pragma once

#include <optional>

#include "cli/common_options.hpp"
#include "cli/game_command.hpp"
#include "xiangqi/system.hpp"

namespace xiangqi::cli {

class PositionCommand : public GameCommand {
 protected:
  void declare_ply(Options& options) {
    add_ply(options, ply_,
            tr("Take the position after N plies (0 is the start) instead of the last"));
  }
  [[nodiscard]] bool defaults_to_opening() const override { return is_terminal(Stream::kInput); }
  /// Returns the position that --ply asks for, or else the last one. A bad move ends the game
  /// early. Returns `std::nullopt` for a fault of a whole file, or a game without a usable start.
  [[nodiscard]] std::optional<Scene> scene_of(const JobInput& input, PreparedGame& game) const {
    if (!input.is_game() || game.fault_scope == FaultScope::kStart) return std::nullopt;
    note_early_end(input, game, ply_);
    return scene_at(input.game, ply_, common().reading.referee);
  }
  /// Like `scene_of`, but a start from which no game can be played is returned too.
  [[nodiscard]] std::optional<Scene> scene_to_draw(const JobInput& input,
                                                   PreparedGame& game) const {
    if (input.is_game() && !input.game.final_position && has_start_to_show(input.game))
      return scene_at(input.game);
    return scene_of(input, game);
  }
  /// Whether the scene is the one asked for, and not just where a bad move stopped the game.
  [[nodiscard]] bool is_exact(const Scene& scene, const PreparedGame& game) const {
    return game.fault_scope < FaultScope::kMainLine || ply_ == scene.ply;
  }

 private:
  std::optional<int> ply_;
};

}  // namespace xiangqi::cli
