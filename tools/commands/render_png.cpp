#include "cli/picture_command.hpp"

namespace xiangqi::cli {
namespace {

class RenderPngCommand : public PictureCommand {
  [[nodiscard]] About about() const override {
    return {"render-png",
            tr("Draw a position as a picture for a chat or a document"),
            {{tr("Draw the position after ply 20"),
              "xiangqi render-png club.pgn --game 1 --ply 20 -o diagram.png"},
             {tr("Show a move with an arrow, in black and white"),
              "xiangqi render-png --fen startpos --arrow h2e2 --theme mono -o diagram.png"}}};
  }

  [[nodiscard]] OutputFormat output_format() const override {
    return {"png", ".png", /*is_text=*/false};
  }

  [[nodiscard]] std::string draw(const Game& /*game*/, const Scene& scene,
                                 const DrawOptions& style) const override {
    return draw_scene_png(scene, style);
  }
};

}  // namespace

std::unique_ptr<Command> make_render_png() { return std::make_unique<RenderPngCommand>(); }

}  // namespace xiangqi::cli
