#include "cli/picture_command.hpp"

namespace xiangqi::cli {
namespace {

class RenderSvgCommand : public PictureCommand {
  [[nodiscard]] About about() const override {
    return {"render-svg",
            tr("Draw a position as a diagram for print or the web"),
            {{tr("Draw the position after ply 20"),
              "xiangqi render-svg club.pgn --game 1 --ply 20 -o diagram.svg"},
             {tr("Draw the start of every problem, with Western letters"),
              "xiangqi render-svg problems/ --ply 0 --style western --out-dir diagrams"}}};
  }

  [[nodiscard]] OutputFormat output_format() const override { return {"svg", ".svg"}; }

  [[nodiscard]] std::string draw(const Game& /*game*/, const Scene& scene,
                                 const DrawOptions& style) const override {
    return draw_scene_svg(scene, style);
  }
};

}  // namespace

std::unique_ptr<Command> make_render_svg() { return std::make_unique<RenderSvgCommand>(); }

}  // namespace xiangqi::cli
