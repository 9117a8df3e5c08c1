#include "xiangqi/page.hpp"

#include <stdexcept>
#include <utility>

#include "game/replay_stamp.hpp"
#include "names/search_form.hpp"
#include "render/page/page.hpp"
#include "render/page/shown_game.hpp"
#include "text/utf8.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {
namespace {

PageStyle page_style(const PageOptions& options) {
  check_notation(options.notation);
  if (options.ply.value_or(0) < 0) throw std::invalid_argument("the ply is negative");
  check_language(options.language);
  if (options.style > PieceStyle::kChineseSimplified)
    throw std::invalid_argument("there is no such style");
  const PieceStyle usual = options.language == Language::kChinese ? PieceStyle::kChineseSimplified
                                                                  : PieceStyle::kChinese;
  return {options.handout,
          to_valid_utf8(options.title),
          collection_name(options.inputs),
          options.ply,
          options.notation,
          board_style_for(
              {.style = options.style, .flip = options.flip, .language = options.language}, usual)};
}

}  // namespace

struct PageWriter::State {
  PageStyle style;
  PageAssembler page{style};
};

PageWriter::PageWriter(const PageOptions& options)
    : state_(std::make_unique<State>(State{page_style(options)})) {}
PageWriter::~PageWriter() = default;

PreparedPage PageWriter::prepare(const Game& game) const {
  std::optional<PagePart> part = page_part(*ReplayedGame(game), state_->style);
  if (!part) return {};
  const std::size_t bytes = part->bytes();
  return {std::make_shared<PagePart>(std::move(*part)), bytes};
}

std::string PageWriter::add_prepared(const PreparedPage& prepared) {
  return prepared.part ? state_->page.add(std::move(*prepared.part)) : "";
}

// A file's name, or a diagnostic that was set by hand, may not be UTF-8.
std::string PageWriter::add(const Game& game) { return to_valid_utf8(add_prepared(prepare(game))); }

std::string PageWriter::finish() {
  return to_valid_utf8(std::exchange(state_->page, PageAssembler(state_->style)).finish());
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
