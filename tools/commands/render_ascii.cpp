#include <utility>

#include "cli/common_options.hpp"
#include "cli/position_command.hpp"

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
    add_board_style(options, style_.style, style_.flip, PieceStyle::kWestern);
  }

  void start() override {
    style_.colour = output_has_colour();
    style_.language = program_language();
    common().job.for_drawing = true;
  }

  void prepare_game(const JobInput& input, PreparedGame& game) const override {
    if (const std::optional<Scene> scene = scene_to_draw(input, game)) {
      game.out.text() =
          draw_text(scene->setup, style_) + caption_of(*scene).text(style_.language) + '\n';
    }
  }

  bool take_game(const InputFile& file, std::uint64_t number, PreparedGame& game) override {
    if (!game.out.empty() && std::exchange(drew_any_, true)) output().write("\n");
    return CommandFor::take_game(file, number, game);
  }

  DrawOptions style_;
  bool drew_any_ = false;
};

}  // namespace

std::unique_ptr<Command> make_render_ascii() { return std::make_unique<RenderAsciiCommand>(); }

}  // namespace xiangqi::cli
