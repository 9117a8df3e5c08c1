#include <utility>

#include "cli/common_options.hpp"
#include "cli/position_command.hpp"
#include "render/board_style.hpp"
#include "render/scene.hpp"
#include "render/text_board.hpp"

namespace xiangqi::cli {
namespace {

class RenderAsciiCommand : public CommandFor<PreparedGame, PositionCommand> {
  [[nodiscard]] About about() const override {
    return {"render-ascii",
            tr("Draw a position as text"),
            {{tr("Draw how a game ended"), "xiangqi render-ascii club.pgn --game 2"},
             {tr("Draw a FEN with Chinese characters, from Black's side"),
              "xiangqi render-ascii --style chinese --flip --fen '3k5/9/9/9/9/9/9/9/9/R3K4 w'"}}};
  }

  void declare_own(Options& options) override {
    declare_ply(options);
    add_board_style(options, style_);
  }

  void start() override {
    style_.palette = palette_for_output();
    common().check.for_drawing = true;
  }

  void prepare_game(const CheckedRecord& checked, PreparedGame& game) const override {
    if (const std::optional<Scene> scene = scene_of(checked, game)) {
      game.out.text() = text_board(scene->setup, style_) + caption(*scene, style_.language) + '\n';
    }
  }

  bool take_game(const SourceFile& file, std::uint64_t number, PreparedGame& game) override {
    if (!game.out.empty() && std::exchange(drew_any_, true)) output().write("\n");
    return CommandFor::take_game(file, number, game);
  }

  BoardStyle style_;
  bool drew_any_ = false;
};

}  // namespace

std::unique_ptr<Command> make_render_ascii() { return std::make_unique<RenderAsciiCommand>(); }

}  // namespace xiangqi::cli
