// The page with the interactive viewer. It also holds the games as plain HTML, for a browser that
// runs no scripts.
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/tags.hpp"
#include "messages/catalogue/pages.hpp"
#include "names/search_form.hpp"
#include "render/board.hpp"
#include "render/page/assets.hpp"
#include "render/page/page.hpp"
#include "render/page/plain_game.hpp"
#include "render/page/script_data.hpp"
#include "render/page/shown_game.hpp"
#include "render/picture/svg.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

class ViewerLayout final : public PageLayout {
 public:
  using PageLayout::PageLayout;

  [[nodiscard]] std::optional<PagePart> part_of(const Game& game) const override {
    const Language language = style().language;
    PagePart part;
    part.title = title_of(game);
    if (is_unknown(part.title)) part.title = shown_file_name(game.file);
    part.details = html_text(details_of(game, part.title, language));
    part.diagram_is_needed = game.start != Setup::opening();
    if (has_start_to_show(game)) {
      // The diagram shows the chosen ply or else the last position. A game from a set-up position
      // shows its start instead.
      const std::optional<int> chosen = style().ply ? style().ply : marked_ply(game);
      const Scene scene = scene_for_page(game, part.diagram_is_needed ? 0 : chosen);
      Message caption = caption_of(scene);
      if (scene.ply > 0) caption = msg::kCaptionAfterPly(scene.ply, caption);
      part.diagram =
          fmt::format("{}<figcaption>{}</figcaption>", svg_using_definitions(scene, style().board),
                      html_text(caption.text(language)));
    }
    const Notation notation = style().notation.value_or(shown_notation(game, language));
    part.moves = plain_moves(game, {0, notation, language});
    part.viewer = viewer_game(game, language);
    return part;
  }

 private:
  [[nodiscard]] std::string head_elements() const override {
    return fmt::format("<style>\n{}</style>\n<script>{}</script>\n", kPageStyle, kViewerScript);
  }

  void append_start(std::string& html) const override {
    if (is_titled()) html += "<h1>" + xml_escaped(title()) + "</h1>\n";
  }

  void append_game(std::string& html, const PagePart& part, std::uint64_t number) override {
    html += "<article><h2>" + html_text(part.title) + "</h2>";
    if (!part.details.empty()) html += "<p>" + part.details + "</p>";
    // Only the first game and set-up positions get a diagram. A diagram for every game would make a
    // collection's page a third larger.
    if (!part.diagram.empty() && (part.diagram_is_needed || number == 1))
      html += "<figure>" + part.diagram + "</figure>";
    html += part.moves + "</article>\n";
    std::string json;
    spellings_.append_game(json, part.viewer);
    if (const std::string& opening = part.viewer.opening; !opening.empty())
      json.append(R"(,"opening":)").append(std::to_string(openings_.number_of(opening)));
    append_json_script(html, "game", json + '}');
  }

  /// Appends the JSON that all the page's games share: the style, translations, openings, spellings
  /// of moves and shapes of the board.
  void append_end(std::string& html) const override {
    std::string json = R"({"style": )";
    append_json(json, name(style().board.style.value_or(PieceStyle::kChinese)));
    append_json_member(json, "notation", style().notation ? name(*style().notation) : "");
    fmt::format_to(std::back_inserter(json), R"(, "titled": {}, "flip": {}, "ply": {})",
                   is_titled(), style().flip, style().ply ? std::to_string(*style().ply) : "null");
    append_json_member(json, "theme", style().theme ? name(*style().theme) : "");
    append_json_member(json, "variants", games() > 1 ? character_variants() : "");
    append_viewer_words(json.append(R"(, "words": )"), style().language);
    fmt::format_to(std::back_inserter(json), R"(, "board": {}, "openings": [{}])",
                   viewer_board_json(), fmt::join(openings_.texts(), ","));
    spellings_.append_packed_spellings(json);
    append_json_script(html.append("</main>\n"), "settings", json + '}');
  }

  SpellingTable spellings_;
  /// Numbers the distinct values of `ViewerGame::opening`, so that the page holds each value once.
  TextNumbering openings_;
};

}  // namespace

std::unique_ptr<PageLayout> make_viewer_layout(const PageStyle& style) {
  return std::make_unique<ViewerLayout>(style);
}

}  // namespace xiangqi
