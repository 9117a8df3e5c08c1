// The base of the commands that write a picture of each game: render-svg, render-png and
// render-gif.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/position_command.hpp"

namespace xiangqi::cli {

class PictureCommand : public CommandFor<PreparedGame, PositionCommand> {
 protected:
  /// Declares the options of a picture of one position.
  void declare_own(Options& options) override;
  /// Declares the options that choose how the board looks.
  void declare_look(Options& options);
  void declare_folder(Options& options) { declare_out_dir(options, folder_); }

 private:
  /// The bytes of the file for a game, whose moment to show is `scene`. Runs on any thread.
  [[nodiscard]] virtual std::string draw(const Game& game, const Scene& scene,
                                         const DrawOptions& style) const = 0;

  void start() final;
  void prepare_game(const JobInput& input, PreparedGame& game) const final;
  bool take_game(const InputFile& file, std::uint64_t number, PreparedGame& game) final;
  void finish() final;

  DrawOptions style_;
  std::optional<Theme> theme_;
  // The arrows and marks as they were typed. Their meaning depends on other options, and that of an
  // arrow also on the position.
  std::vector<std::string> arrows_;
  std::vector<std::string> marks_;
  std::optional<std::string> folder_;
  std::unique_ptr<FolderSink> folder_sink_;
};

}  // namespace xiangqi::cli
