#include "render/page/page.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/own_page.hpp"
#include "game/edit.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/pages.hpp"
#include "messages/catalogue/reports.hpp"
#include "messages/translations.hpp"
#include "names/search_form.hpp"
#include "render/board.hpp"
#include "render/page/assets.hpp"
#include "render/page/plain_game.hpp"
#include "render/page/shown_game.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::uint64_t kExercisesOnASheet = 6;

/// Embeds JSON in a script element. Every "<" is escaped, so that nothing in the data can end the
/// element or begin an HTML comment.
void append_json_script(std::string& html, std::string_view kind, std::string_view json) {
  fmt::format_to(std::back_inserter(html), "<script type=application/json class={}>{}</script>\n",
                 kind, replaced(json, "<", "\\u003c"));
}

/// Appends a JSON object that maps the viewer's English texts to their translations. It is empty
/// for English.
void append_viewer_words(std::string& json, Language language) {
  const std::array<std::string_view, kLanguages.size()> files{"", kViewerPoZh, kViewerPoZhHant,
                                                              kViewerPoVi};
  json += '{';
  for (const Translation& entry : read_po(files.at(static_cast<std::size_t>(language)))) {
    append_json(json.append(json.back() == '{' ? "" : ","), entry.english);
    append_json(json.append(":"), entry.text);
  }
  json += '}';
}

/// The ply of the main line that `filter --mark` has marked, if any.
std::optional<int> marked_ply(const Game& game) {
  NodeId id = kRoot;
  for (int ply = 0; ply <= game.plies; ++ply, id = game.nodes[id].next) {
    if (contains(notes_of(game, id).comment, kMatchMark)) return ply;
  }
  return std::nullopt;
}

/// The scene at a ply, without a ruling. Pages do not show the ruling, so no rules are applied.
Scene scene_for_page(const Game& game, std::optional<int> ply) {
  Scene scene = scene_at(game, ply, {.rules = RuleSet::kNone});
  scene.ruling.reset();
  return scene;
}

}  // namespace

std::size_t detail::PagePart::bytes() const {
  return title.size() + details.size() + diagram.size() + moves.size() + viewer.members.size() +
         viewer.steps.size() + viewer.opening.size();
}

std::optional<PagePart> page_part(const Game& game, const PageStyle& style) {
  if (style.handout && !game.final_position) return std::nullopt;
  const Language language = style.board.language;
  const Notation notation = style.notation.value_or(shown_notation(game, language));
  PagePart part;
  part.title = title_of(game);
  // A handout prefers the Title tag, which states a problem's task, to the players' names.
  if (style.handout && !is_unknown(tag(game, "Title"))) part.title = tag(game, "Title");
  if (is_unknown(part.title)) part.title = shown_file_name(game.file);
  part.details = html_text(details_of(game, part.title, language));
  part.diagram_is_needed = style.handout || game.start != Setup::opening();
  // On a viewer's page, the diagram shows the chosen ply or else the last position. A game from a
  // set-up position shows its start instead.
  std::optional<int> ply = style.ply ? style.ply : marked_ply(game);
  if (style.handout ? !ply : part.diagram_is_needed) ply = 0;
  const Scene scene = scene_for_page(game, ply);
  if (has_start_to_show(game)) {
    Message caption = style.handout ? caption_of(scene, /*is_problem=*/true) : caption_of(scene);
    if (scene.ply > 0 && !style.handout) caption = msg::kCaptionAfterPly(scene.ply, caption);
    part.diagram =
        fmt::format("{}<figcaption>{}</figcaption>", svg_using_definitions(scene, style.board),
                    html_text(caption.text(language)));
  }
  part.moves =
      plain_moves(game, {style.handout ? scene.ply : 0, notation, language, style.handout});
  if (!style.handout) part.viewer = viewer_game(game, language);
  return part;
}

PageAssembler::PageAssembler(PageStyle style) : style_(std::move(style)) {}

std::string PageAssembler::add(PagePart part) {
  std::string html;
  if (++games_ == 1) {
    first_ = std::move(part);
    return html;
  }
  if (games_ == 2) append_head(html, style_.collection);
  append_game(html, part, games_);
  return html;
}

std::string PageAssembler::finish() {
  std::string html;
  if (games_ < 2) append_head(html, first_ && !style_.handout ? first_->title : style_.collection);
  if (style_.handout && games_ > 0) {
    fmt::format_to(std::back_inserter(html),
                   "</section>\n<section class=solutions><h1>{}</h1>\n{}</section>\n",
                   html_text(msg::kSolutions().text(style_.board.language)), solutions_);
  }
  html += "</main>\n";
  if (!style_.handout) append_viewer_settings(html);
  return html + "</body>\n</html>\n";
}

/// Chooses the page's title, and appends the head of the page and the first game, which was held
/// back.
void PageAssembler::append_head(std::string& html, const std::string& usual_title) {
  const Language language = style_.board.language;
  title_ = style_.title.empty() ? usual_title : style_.title;
  if (title_.empty())
    title_ = (style_.handout ? msg::kUntitledHandout() : msg::kUntitledPage()).text(language);
  fmt::format_to(std::back_inserter(html),
                 R"(<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta {}>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}{}</style>
)",
                 name(language), kOwnPageMark, xml_escaped(title_), kPageStyle,
                 style_.handout ? kHandoutStyle : "");
  if (!style_.handout) html.append("<script>").append(kViewerScript).append("</script>\n");
  html.append("</head>\n<body>\n<main id=plain>\n").append(svg_definitions(style_.board));
  if (!style_.handout && is_titled()) html += "<h1>" + xml_escaped(title_) + "</h1>\n";
  if (first_) append_game(html, *first_, 1);
  first_.reset();
}

void PageAssembler::append_game(std::string& html, const PagePart& part, std::uint64_t number) {
  if (style_.handout) return append_exercise(html, part, number);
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

void PageAssembler::append_exercise(std::string& html, const PagePart& part, std::uint64_t number) {
  if (number % kExercisesOnASheet == 1) {
    fmt::format_to(std::back_inserter(html), "{}<section class=sheet><h1>{}</h1>\n",
                   number > 1 ? "</section>\n" : "", xml_escaped(title_));
  }
  const std::string heading = fmt::format("<h2><b>{}</b> {}</h2>", number, html_text(part.title));
  html += "<article>" + heading + "<figure>" + part.diagram + "</figure></article>\n";
  const std::string details =
      part.details.empty() ? "" : "<p class=details>" + part.details + "</p>";
  solutions_ += "<article>" + heading + details + part.moves + "</article>\n";
}

void PageAssembler::append_viewer_settings(std::string& html) const {
  const BoardStyle& board = style_.board;
  std::string json = R"({"style": )";
  append_json(json, !board.chinese     ? "western"
                    : board.simplified ? "chinese-simplified"
                                       : "chinese");
  append_json_member(json, "notation", style_.notation ? name(*style_.notation) : "");
  fmt::format_to(std::back_inserter(json), R"(, "titled": {}, "flip": {}, "ply": {})", is_titled(),
                 board.flip, style_.ply ? std::to_string(*style_.ply) : "null");
  append_json_member(json, "variants", games_ > 1 ? character_variants() : "");
  append_viewer_words(json.append(R"(, "words": )"), board.language);
  fmt::format_to(std::back_inserter(json), R"(, "openings": [{}])",
                 fmt::join(openings_.texts(), ","));
  spellings_.append_packed_spellings(json);
  append_json_script(html, "settings", json + '}');
}

}  // namespace xiangqi
