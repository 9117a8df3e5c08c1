#include "cli/picture_command.hpp"

namespace xiangqi::cli {
namespace {

class RenderGifCommand : public PictureCommand {
  [[nodiscard]] About about() const override {
    return {"render-gif",
            tr("Make an animated picture that plays a game"),
            {{tr("Play a game with half a second for each move"),
              "xiangqi render-gif club.pgn --game 1 --delay 500 -o game.gif"},
             {tr("Make a small animation of every game, on a wooden board"),
              "xiangqi render-gif club.pgn --width 360 --theme wood --out-dir animations"}}};
  }

  void declare_own(Options& options) override {
    options.number("delay", "MS", kMinFrameDelay, kMaxFrameDelay,
                   tr("Show each position for this many milliseconds (default: 1000)"),
                   [this](int milliseconds) { delay_ = milliseconds; });
    declare_ply(options);
    options.named("ply").help = tr("Stop after N plies");
    declare_look(options);
    declare_folder(options);
  }

  [[nodiscard]] OutputFormat output_format() const override {
    return {"gif", ".gif", /*is_text=*/false};
  }

  [[nodiscard]] std::string draw(const Game& game, const Scene& scene,
                                 const DrawOptions& style) const override {
    return draw_gif(game, {style, delay_, scene.ply});
  }

  int delay_ = AnimationOptions().delay;
};

}  // namespace

std::unique_ptr<Command> make_render_gif() { return std::make_unique<RenderGifCommand>(); }

}  // namespace xiangqi::cli
