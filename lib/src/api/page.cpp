#include "xiangqi/page.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "api/vetted_game.hpp"
#include "game/tree.hpp"
#include "names/search_form.hpp"
#include "render/page/page.hpp"
#include "render/page/shown_game.hpp"
#include "rules/geometry.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

PageStyle page_style(const PageOptions& options) {
  check_notation(options.notation);
  if (options.ply.value_or(0) < 0) throw std::invalid_argument("the ply is negative");
  if (options.style > PieceStyle::kChineseSimplified || options.language > Language::kVietnamese)
    throw std::invalid_argument("there is no such style or language");
  PageStyle style;
  style.handout = options.handout;
  style.title = options.title;
  style.ply = options.ply;
  style.notation = options.notation;
  const PieceStyle usual = options.language == Language::kChinese ? PieceStyle::kChineseSimplified
                                                                  : PieceStyle::kChinese;
  style.board.chinese = options.style != PieceStyle::kWestern;
  style.board.simplified = options.style.value_or(usual) == PieceStyle::kChineseSimplified;
  style.board.flip = options.flip;
  style.board.language = options.language;
  return style;
}

}  // namespace

struct PageWriter::State {
  PageStyle style;
  PageAssembler page{style};
};

PageWriter::PageWriter(const PageOptions& options)
    : state_(std::make_unique<State>(State{page_style(options)})) {}
PageWriter::~PageWriter() = default;

// A file's name, a title or a diagnostic that was set by hand may not be UTF-8.

std::string PageWriter::add(const Game& game) {
  std::optional<PagePart> part = page_part(VettedGame(game).get(), state_->style);
  return part ? repaired(state_->page.add(std::move(*part))) : "";
}

std::string PageWriter::finish() {
  return repaired(std::exchange(state_->page, PageAssembler(state_->style)).finish());
}

std::string format_viewer_json(const Game& game, Language language) {
  SpellingTable table;
  std::string json;
  const ViewerGame shown = viewer_game(VettedGame(game).get(), language);
  table.append_game(json, shown);
  if (!shown.opening.empty()) json.append(R"(,"opening":)").append(shown.opening);
  table.append_spellings(json);
  return repaired(json + '}');
}

std::string format_viewer_opening(const Game& game, Language language) {
  if (!lacks_opening(game)) return {};
  // A list asks this of every game, and a replay would take longer than reading the game did.
  check_tree(game);
  const auto is_off_board = [](const Node& node) { return node.legal && !on_board(node.move); };
  if (std::any_of(game.nodes.begin(), game.nodes.end(), is_off_board)) return {};
  return viewer_opening(game, language);
}

std::string format_viewer_message(const Game& game, const Message& message, Language language) {
  check_notation(game.notation);
  return page_text(message, shown_notation(game, language), language);
}

std::string format_viewer_turn(const Game& game, const Diagnostic& fault, Language language) {
  check_notation(game.notation);
  return page_turn(game, fault, shown_notation(game, language), language);
}

std::string viewer_character_variants() { return character_variants(); }

}  // namespace xiangqi
