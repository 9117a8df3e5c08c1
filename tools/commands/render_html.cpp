#include <utility>

#include "cli/common_options.hpp"
#include "cli/game_command.hpp"
#include "render/page/page.hpp"
#include "render/page/shown_game.hpp"
#include "text/detect.hpp"
#include "text/utf8.hpp"

namespace xiangqi::cli {
namespace {

struct PageGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return PreparedGame::bytes() + (part ? part->bytes() : 0);
  }
  void clear() override {
    PreparedGame::clear();
    part.reset();
  }

  std::optional<PagePart> part;
};

/// The name of the one file or folder that is read, without its extension.
std::string name_of_collection(const std::vector<std::string>& paths) {
  if (paths.size() != 1) return "";
  std::string path = decode_name(paths.front());
  while (path.ends_with('/')) path.pop_back();
  const std::string_view name = shown_file_name(path);
  return name.starts_with('.') ? "" : std::string(name.substr(0, name.rfind('.')));
}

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
                [this](const std::string& text) { style_.title = repaired(text); });
    style_.board.chinese = true;
    style_.board.simplified = program_language() == Language::kChinese;
    add_board_style(options, style_.board);
  }

  void start() override {
    common().check.for_drawing = true;
    style_.notation = common().notation;
    style_.collection = name_of_collection(common().input.paths);
    page_.emplace(style_);
  }

  [[nodiscard]] Content content() const override { return {"html", ".html"}; }
  [[nodiscard]] bool has_product() const override { return games_shown_ > 0; }

  void prepare_game(const CheckedRecord& checked, PageGame& game) const override {
    if (!checked.is_game && checked.record.diagnostics.empty()) return;
    Game whole;
    copy_game(checked.record, whole);
    whole.file = checked.file.name;
    game.part = page_part(whole, style_);
    if (game.part && style_.handout) note_early_end(checked, game, style_.ply);
  }

  bool take_game(const SourceFile& /*file*/, std::uint64_t number, PageGame& game) override {
    if (number != 0) ++(game.part ? games_shown_ : games_left_out_);
    if (game.part) output().write(page_->add(std::move(*game.part)));
    return true;
  }

  void finish() override { output().write(page_->finish()); }

  void summarise(std::vector<std::string>& counts, std::string& /*notes*/) const override {
    if (games_left_out_ > 0)
      counts.push_back(tr("{count:commas} left out for want of a position", games_left_out_));
  }

  PageStyle style_;
  std::optional<PageAssembler> page_;
  std::uint64_t games_shown_ = 0;
  std::uint64_t games_left_out_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_render_html() { return std::make_unique<RenderHtmlCommand>(); }

}  // namespace xiangqi::cli
