#include "cli/common_options.hpp"
#include "cli/position_command.hpp"

namespace xiangqi::cli {
namespace {

constexpr OutputFormat kSvg{"svg", ".svg"};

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
    add_board_style(options, style_.style, style_.flip, usual_chinese_style());
    declare_out_dir(options, folder_);
  }

  void start() override {
    common().job.for_drawing = true;
    style_.language = program_language();
    if (folder_) folder_sink_ = open_out_dir(*folder_);
  }

  [[nodiscard]] OutputFormat output_format() const override { return kSvg; }

  void prepare_game(const JobInput& input, PreparedGame& game) const override {
    const std::optional<Scene> scene = scene_of(input, game);
    if (!scene) return;
    DrawOptions style = style_;
    style.title = title_of(input.game);
    game.out.text() = draw_scene_svg(*scene, style);
  }

  bool take_game(const InputFile& file, std::uint64_t number, PreparedGame& game) override {
    if (game.out.empty()) return true;
    if (!folder_sink_) {
      if (!output().is_empty()) refuse_second_game(kSvg.name);
      print(number, game);
    } else if (folder_sink_->begin_file(file.relative_path, number, kSvg.extension)) {
      folder_sink_->write(game.out.text());
    }
    return true;
  }

  void finish() override {
    if (output().is_empty()) keep_old_output();
    if (folder_sink_) folder_sink_->finish();
  }

  DrawOptions style_;
  std::optional<std::string> folder_;
  std::unique_ptr<FolderSink> folder_sink_;
};

}  // namespace

std::unique_ptr<Command> make_render_svg() { return std::make_unique<RenderSvgCommand>(); }

}  // namespace xiangqi::cli
