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
            tr("Make a web page that plays the games, or a handout or a book for print"),
            {{tr("Make one page of a club's games, with a list to search"),
              "xiangqi render-html club/ -o club.html"},
             {tr("Print problems six to a sheet, with the solutions at the back"),
              "xiangqi render-html problems.pgn --handout -o handout.html"},
             {tr("Set annotated games in two columns, with diagrams"),
              "xiangqi render-html games/ --book --paper a5 -o book.html"}}};
  }

  void declare_own(Options& options) override {
    options.flag("handout", style_.handout,
                 tr("Make numbered diagrams for A4, and their solutions"));
    options.flag("titles", style_.titles,
                 tr("In a handout, show the titles above the diagrams too"));
    options.flag("book", style_.book, tr("Set the games with their comments as a book"));
    options.choice("paper", "SIZE", {"a4", "a5"}, tr("The size of a book's pages (default: a4)"),
                   [this](std::size_t i) { paper_ = static_cast<Paper>(i); });
    declare_plies(options);
    options.add("title", "TEXT", tr("Give the page this title"),
                [this](const std::string& text) { style_.title = text; });
    add_board_style(options, style_.style, style_.flip, usual_piece_style(program_language()));
    add_theme(options, style_.theme);
  }

  /// Declares --ply as the usual number, but for each item of a list.
  void declare_plies(Options& options) {
    Option& ply =
        options.number("ply", "N", 0, kLargestNumber,
                       tr("Show the position after N plies; a book takes several, as in 20,41"),
                       [this](int number) { style_.diagram_plies.push_back(number); });
    ply.repeatable = true;
    ply.set = [set_one = ply.set](const std::string& list) {
      for (const std::string& item : comma_separated(list)) set_one(item);
    };
  }

  void start() override {
    if (!style_.book && style_.diagram_plies.size() > 1)
      throw UsageError(tr("only --book takes several plies"));
    if (!style_.book && paper_) throw UsageError(tr("{option} needs {other}", "--paper", "--book"));
    if (!style_.handout && style_.titles)
      throw UsageError(tr("{option} needs {other}", "--titles", "--handout"));
    if (!style_.diagram_plies.empty()) style_.ply = style_.diagram_plies.front();
    style_.paper = paper_.value_or(style_.paper);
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

  bool take_game(const InputFile& file, std::uint64_t number, PageGame& game) override {
    constexpr std::uint64_t kMostWarnings = 5;
    if (game.page.lacks_solution && (++unsolved_ <= kMostWarnings || common().shows_all_faults)) {
      warn(
          tr("problem {problem} has no solution, as no move follows its diagram ({file}, game "
             "{number})",
             games_shown_ + 1, file.name, number));
    }
    if (number != 0) ++(game.page.part ? games_shown_ : games_left_out_);
    output().write(page_->add_prepared(game.page));
    return true;
  }

  void finish() override { output().write(page_->finish()); }

  void summarise(std::vector<std::string>& counts, std::string& /*notes*/) const override {
    if (games_left_out_ > 0)
      counts.push_back(tr("{count:commas} left out for want of a position", games_left_out_));
    if (unsolved_ > 0) counts.push_back(tr("{count:commas} without a solution", unsolved_));
  }

  PageOptions style_;
  std::optional<Paper> paper_;
  std::optional<PageWriter> page_;
  std::uint64_t games_shown_ = 0;
  std::uint64_t games_left_out_ = 0;
  std::uint64_t unsolved_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_render_html() { return std::make_unique<RenderHtmlCommand>(); }

}  // namespace xiangqi::cli
