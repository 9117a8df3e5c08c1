#include "cli/common_options.hpp"
#include "cli/output/destination.hpp"
#include "cli/position_command.hpp"
#include "render/board_style.hpp"
#include "render/page/shown_game.hpp"
#include "render/scene.hpp"
#include "render/svg_board.hpp"

namespace xiangqi::cli {
namespace {

constexpr Format kSvg{.name = "svg", .extension = ".svg", .one_game = true};

class RenderSvgCommand : public CommandFor<PreparedGame, PositionCommand> {
  [[nodiscard]] About about() const override {
    return {"render-svg",
            tr("Draw a position as a diagram for print or the web"),
            {{tr("Draw the position after ply 20"),
              "xiangqi render-svg club.pgn --game 1 --ply 20 -o diagram.svg"},
             {tr("Draw the start of every problem, with Western letters"),
              "xiangqi render-svg problems/ --ply 0 --style western --out-dir diagrams"}}};
  }

  void declare_own(Options& options) override {
    declare_ply(options);
    style_.chinese = true;
    style_.simplified = program_language() == Language::kChinese;
    add_board_style(options, style_);
    declare_out_dir(options, folder_);
  }

  void start() override {
    common().check.for_drawing = true;
    destination_.emplace(kSvg, Encoding::kUtf8, folder_, common(), paths(), output(),
                         failure_handler());
  }

  [[nodiscard]] Content content() const override { return {kSvg.name, kSvg.extension}; }

  void prepare_game(const CheckedRecord& checked, PreparedGame& game) const override {
    if (const std::optional<Scene> scene = scene_of(checked, game))
      game.out.text() = svg_board(*scene, style_, title_of(checked.record));
  }

  bool take_game(const SourceFile& file, std::uint64_t number, PreparedGame& game) override {
    if (!game.out.empty()) destination_->write(file, number, game.out.text());
    return true;
  }

  void finish() override {
    if (destination_->games_in_file() == 0) keep_old_output();
    destination_->finish();
  }

  BoardStyle style_;
  std::optional<std::string> folder_;
  std::optional<Destination> destination_;
};

}  // namespace

std::unique_ptr<Command> make_render_svg() { return std::make_unique<RenderSvgCommand>(); }

}  // namespace xiangqi::cli
