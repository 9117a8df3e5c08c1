#include "xiangqi/page.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "game/replay_stamp.hpp"
#include "messages/catalogue/options.hpp"
#include "messages/failure.hpp"
#include "names/search_form.hpp"
#include "render/page/page.hpp"
#include "render/page/shown_game.hpp"
#include "render/picture/drawing.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

PageStyle page_style(const PageOptions& options) {
  PageStyle style{options, {}};
  style.title = to_valid_utf8(options.title);
  if (options.ply) style.diagram_plies.push_back(*options.ply);
  if (std::any_of(style.diagram_plies.begin(), style.diagram_plies.end(),
                  [](int ply) { return ply < 0; }))
    throw std::invalid_argument("the ply is negative");
  if (options.paper > Paper::kA5) throw std::invalid_argument("there is no such paper");
  if (options.book ? options.handout || options.quiz : options.handout && options.quiz)
    throw WrongArgument(msg::kOneKindOfPage());
  style.board = {.style = options.style.value_or(usual_piece_style(options.language)),
                 .flip = options.flip,
                 .language = options.language,
                 .theme = options.theme.value_or(Theme::kWhite),
                 .notation = options.notation};
  check_draw_options(style.board);
  return style;
}

std::unique_ptr<PageLayout> layout_for(const PageStyle& style) {
  if (style.book) return make_book_layout(style);
  if (style.quiz) return make_quiz_layout(style);
  return style.handout ? make_handout_layout(style) : make_viewer_layout(style);
}

}  // namespace

struct PageWriter::State {
  explicit State(PageStyle given) : style(std::move(given)) {}

  PageStyle style;
  std::unique_ptr<PageLayout> page = layout_for(style);
};

PageWriter::PageWriter(const PageOptions& options)
    : state_(std::make_unique<State>(page_style(options))) {}
PageWriter::~PageWriter() = default;

PreparedPage PageWriter::prepare(const Game& game) const {
  std::optional<PagePart> part = state_->page->part_of(*ReplayedGame(game));
  if (!part) return {};
  PreparedPage prepared{nullptr, part->bytes(), part->lacks_solution, part->lacks_other_mates,
                        part->leaves_record};
  if (!(state_->style.quiz && part->lacks_solution))
    prepared.part = std::make_shared<PagePart>(std::move(*part));
  return prepared;
}

std::string PageWriter::add_prepared(const PreparedPage& prepared) {
  return prepared.part ? state_->page->add(std::move(*prepared.part)) : "";
}

// A file's name, or a diagnostic that was set by hand, may not be UTF-8.
std::string PageWriter::add(const Game& game) { return to_valid_utf8(add_prepared(prepare(game))); }

std::string PageWriter::finish() {
  return to_valid_utf8(std::exchange(state_->page, layout_for(state_->style))->finish());
}

std::string format_viewer_json(const Game& game, Language language) {
  SpellingTable table;
  std::string json;
  const ViewerGame shown = viewer_game(*ReplayedGame(game), language);
  table.append_game(json, shown);
  if (!shown.opening.empty()) json.append(R"(,"opening":)").append(shown.opening);
  table.append_spellings(json);
  return to_valid_utf8(json + '}');
}

std::string format_viewer_opening(const Game& game, Language language) {
  return lacks_opening(game) ? viewer_opening(*ReplayedGame(game), language) : "";
}

std::string format_viewer_message(const Game& game, const Message& message, Language language) {
  check_notation(game.notation);
  return page_text(message, shown_notation(game, language), language);
}

std::string format_viewer_turn(const Game& game, const Diagnostic& fault, Language language) {
  check_notation(game.notation);
  return page_fault_place(game, fault, shown_notation(game, language), language);
}

std::string viewer_character_variants() { return character_variants(); }

}  // namespace xiangqi
