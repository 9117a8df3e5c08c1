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
            tr("Make a web page that plays the games, a quiz, or a handout or a book for print"),
            {{tr("Make one page of a club's games, with a list to search"),
              "xiangqi render-html club/ -o club.html"},
             {tr("Make a page on which pupils solve problems on a phone"),
              "xiangqi render-html problems.pgn --quiz -o quiz.html"},
             {tr("Print problems six to a sheet, with the solutions at the back"),
              "xiangqi render-html problems.pgn --handout -o handout.html"},
             {tr("Set annotated games in two columns, with diagrams"),
              "xiangqi render-html games/ --book --paper a5 -o book.html"}}};
  }

  void declare_own(Options& options) override {
    options.flag("quiz", style_.quiz, tr("Let the reader solve the problems on the board"));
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
    if (game.page.part && (style_.handout || style_.quiz)) note_early_end(input, game, style_.ply);
  }

  bool take_game(const InputFile& file, std::uint64_t number, PageGame& game) override {
    warn_of_solution(file, number, game.page);
    if (number != 0 && game.page.part) ++games_shown_;
    if (number != 0 && !game.page.part && !game.page.lacks_solution) ++games_left_out_;
    output().write(page_->add_prepared(game.page));
    return true;
  }

  void warn_of_solution(const InputFile& file, std::uint64_t number, const PreparedPage& page) {
    constexpr std::uint64_t kMostWarnings = 5;
    if (page.lacks_other_mates) {
      warn(
          tr("problem {problem} has too many mates to list, so only one line is accepted ({file}, "
             "game {number})",
             games_shown_ + 1, file.name, number));
    }
    if (page.leaves_record && (++flawed_ <= kMostWarnings || common().shows_all_faults)) {
      warn(
          tr("problem {problem} does not follow its record, which has a wrong move or a weak "
             "defence; xiangqi solve says which ({file}, game {number})",
             games_shown_ + 1, file.name, number));
    }
    if (!page.lacks_solution || (++unsolved_ > kMostWarnings && !common().shows_all_faults)) return;
    if (style_.quiz) {
      warn(
          tr("a problem is left out, as it has no sound recorded line and no mate was found "
             "({file}, game {number})",
             file.name, number));
    } else {
      warn(
          tr("problem {problem} has no solution, as no move follows its diagram ({file}, game "
             "{number})",
             games_shown_ + 1, file.name, number));
    }
  }

  void finish() override { output().write(page_->finish()); }

  void summarise(std::vector<std::string>& counts, std::string& /*notes*/) const override {
    if (games_left_out_ > 0)
      counts.push_back(tr("{count:commas} left out for want of a position", games_left_out_));
    if (flawed_ > 0)
      counts.push_back(tr("{count:commas} with a better solution than the record's", flawed_));
    if (unsolved_ == 0) return;
    counts.push_back(style_.quiz ? tr("{count:commas} left out for want of a solution", unsolved_)
                                 : tr("{count:commas} without a solution", unsolved_));
  }

  PageOptions style_;
  std::optional<Paper> paper_;
  std::optional<PageWriter> page_;
  std::uint64_t games_shown_ = 0;
  std::uint64_t games_left_out_ = 0;
  std::uint64_t unsolved_ = 0;
  std::uint64_t flawed_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_render_html() { return std::make_unique<RenderHtmlCommand>(); }

}  // namespace xiangqi::cli
