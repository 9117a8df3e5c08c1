// A handout: sheets of six numbered problems, followed by their solutions.
#include <iterator>

#include <fmt/format.h>

#include "game/record.hpp"
#include "messages/catalogue/pages.hpp"
#include "messages/catalogue/reports.hpp"
#include "render/board.hpp"
#include "render/page/assets.hpp"
#include "render/page/own_notes.hpp"
#include "render/page/page.hpp"
#include "render/page/plain_game.hpp"
#include "render/page/shown_game.hpp"
#include "render/picture/svg.hpp"
#include "text/display.hpp"

namespace xiangqi {
namespace {

constexpr std::uint64_t kExercisesOnASheet = 6;

/// What a problem asks at this scene. The tag MateIn speaks only of the start.
Message task_at(const Game& game, const Scene& scene) {
  if (scene.ply > 0) return caption_of(scene, /*is_problem=*/true);
  const bool in_check = scene.position && scene.position->in_check();
  return in_check && tag(game, "MateIn").empty() ? msg::kTurnInCheck(problem_task(game))
                                                 : problem_task(game);
}

class HandoutLayout final : public PageLayout {
 public:
  using PageLayout::PageLayout;

  [[nodiscard]] std::optional<PagePart> part_of(const Game& recorded) const override {
    if (!has_start_to_show(recorded) || is_title_card(recorded)) return std::nullopt;
    const Language language = style().language;
    const int ply = style().ply.value_or(marked_ply(recorded).value_or(0));
    const Game game = without_own_notes(ply == 0 ? with_shortest_mate_first(recorded) : recorded);
    const Scene scene = scene_for_page(game, ply);
    DrawOptions board = style().board;
    board.flip = board.flip || scene.setup.side_to_move == Side::kBlack;

    PagePart part;
    part.title = printed_title(game);
    part.details = html_text(details_of(game, part.title, language));
    part.diagram = fmt::format("{}<figcaption>{}</figcaption>", svg_using_definitions(scene, board),
                               html_text(task_at(game, scene).text(language)));
    const Notation notation = style().notation.value_or(shown_notation(game, language));
    part.lacks_solution = game.plies <= scene.ply;
    if (part.lacks_solution) {
      part.moves = fmt::format("<p class=details>{}</p>",
                               html_text(msg::kNoSolutionRecorded().text(language)));
    }
    part.moves += plain_moves(game, {scene.ply, notation, language, /*for_print=*/true});
    return part;
  }

 private:
  [[nodiscard]] std::string head_elements() const override {
    return fmt::format("<style>\n{}{}</style>\n", kPageStyle, kHandoutStyle);
  }

  /// Appends a problem to the current sheet, and saves its solution for the end.
  void append_game(std::string& html, const PagePart& part, std::uint64_t number) override {
    const auto out = std::back_inserter(html);
    if (number % kExercisesOnASheet == 1) {
      fmt::format_to(out, "{}<section class=sheet><h1>{}</h1>\n", number > 1 ? "</section>\n" : "",
                     xml_escaped(title()));
    }
    const std::string own_title = html_text(part.title);
    fmt::format_to(out, "<article><h2><b>{}</b> {}</h2><figure>{}</figure></article>\n", number,
                   style().titles ? own_title : "", part.diagram);
    fmt::format_to(std::back_inserter(solutions_), "<article><h2><b>{}</b> {}</h2>{}{}</article>\n",
                   number, own_title,
                   part.details.empty() ? "" : "<p class=details>" + part.details + "</p>",
                   part.moves);
  }

  void append_end(std::string& html) const override {
    if (games() > 0) {
      fmt::format_to(std::back_inserter(html),
                     "</section>\n<section class=solutions><h1>{}</h1>\n{}</section>\n",
                     html_text(msg::kSolutions().text(style().language)), solutions_);
    }
    html += "</main>\n";
  }

  std::string solutions_;
};

}  // namespace

std::unique_ptr<PageLayout> make_handout_layout(const PageStyle& style) {
  return std::make_unique<HandoutLayout>(style);
}

}  // namespace xiangqi
