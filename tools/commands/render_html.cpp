#include "cli/common_options.hpp"
#include "cli/game_command.hpp"

namespace xiangqi::cli {
namespace {

struct PageGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override { return PreparedGame::bytes() + page.bytes; }
  void clear() override {
    PreparedGame::clear();
    page = {};
  }

  PreparedPage page;
};

class RenderHtmlCommand : public CommandFor<PageGame> {
  [[nodiscard]] About about() const override {
    return {"render-html",
            tr("Make a web page that plays the games, or a handout for print"),
            {{tr("Make one page of a club's games, with a list to search"),
              "xiangqi render-html club/ -o club.html"},
             {tr("Print problems six to a sheet, with the solutions at the back"),
              "xiangqi render-html problems.pgn --handout -o handout.html"}}};
  }

  void declare_own(Options& options) override {
    options.flag("handout", style_.handout,
                 tr("Make numbered diagrams for A4, and their solutions"));
    add_ply(options, style_.ply, tr("Show the position after N plies instead of the start"));
    options.add("title", "TEXT", tr("Give the page this title"),
                [this](const std::string& text) { style_.title = text; });
    add_board_style(options, style_.style, style_.flip, usual_chinese_style());
  }

  void start() override {
    common().job.for_drawing = true;
    style_.notation = common().notation;
    style_.language = program_language();
    style_.inputs = common().job.paths;
    page_.emplace(style_);
  }

  [[nodiscard]] OutputFormat output_format() const override { return {"html", ".html"}; }
  [[nodiscard]] bool has_real_output() const override { return games_shown_ > 0; }

  void prepare_game(const JobInput& input, PageGame& game) const override {
    game.page = page_->prepare(input.game);
    if (game.page.part && style_.handout) note_early_end(input, game, style_.ply);
  }

  bool take_game(const InputFile& /*file*/, std::uint64_t number, PageGame& game) override {
    if (number != 0) ++(game.page.part ? games_shown_ : games_left_out_);
    output().write(page_->add_prepared(game.page));
    return true;
  }

  void finish() override { output().write(page_->finish()); }

  void summarise(std::vector<std::string>& counts, std::string& /*notes*/) const override {
    if (games_left_out_ > 0)
      counts.push_back(tr("{count:commas} left out for want of a position", games_left_out_));
  }

  PageOptions style_;
  std::optional<PageWriter> page_;
  std::uint64_t games_shown_ = 0;
  std::uint64_t games_left_out_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_render_html() { return std::make_unique<RenderHtmlCommand>(); }

}  // namespace xiangqi::cli
