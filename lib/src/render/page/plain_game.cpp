#include "render/page/plain_game.hpp"

#include <utility>

#include <fmt/format.h>

#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/pages.hpp"
#include "notation/style.hpp"
#include "render/page/shown_game.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Writes a game's moves as HTML. Comments are in <i>, evaluations in <sub>, variations in <small>
/// and bad moves in <s>. These tags are chosen for being short, as a page may have millions.
class PlainMoveWriter : public PositionKeeper {
 public:
  PlainMoveWriter(const Game& game, const PlainStyle& style, std::string& html)
      : PositionKeeper(game, start_position(game)), style_(style), html_(html) {
    append_comment(notes_of(game, kRoot).comment);
  }

  void move(NodeId id) {
    const Notes& notes = notes_of(game(), id);
    if (ply() == style_.after_ply) append_comment(notes.comment);
    if (ply() <= style_.after_ply) return;
    append_comment(notes.comment_before);
    if (style_.for_print) html_ += "<span>";
    const bool red = position().side_to_move() == Side::kRed;
    if (std::exchange(needs_number_, false) || red)
      html_.append(std::to_string(position().move_number())).append(red ? "." : "…");
    UnplayedMoves unplayed;
    if (game().nodes[id].legal) {
      append_move(html_, position(), game().nodes[id].move, {style_.notation});
    } else {
      unplayed = unplayed_moves(game(), id, position(), style_.notation);
      html_.append("<s>").append(xml_escaped(unplayed.bad)).append("</s>");
    }
    html_.append(glyphs_of(notes)).append(style_.for_print ? "</span> " : " ");
    append_comment(notes.comment);
    append_comment(unplayed.later);
  }
  bool open(NodeId first) {
    if (ply() <= style_.after_ply) return false;
    html_ += depth() == 0 ? "<small>(" : "(";
    needs_number_ = true;
    return PositionKeeper::open(first);
  }
  void close() {
    PositionKeeper::close();
    html_.pop_back();
    html_ += depth() == 0 ? ")</small> " : ") ";
    needs_number_ = true;
  }

 private:
  void append_comment(std::string_view comment) {
    const ShownComment shown = shown_comment(comment);
    if (!shown.evaluation.empty()) {
      // Remove the space before the evaluation, so that no line break separates it from its move.
      if (html_.ends_with(' ')) html_.pop_back();
      html_.append("<sub>").append(shown.evaluation).append("</sub> ");
    }
    if (shown.words.empty()) return;
    html_.append("<i>").append(html_text(shown.words)).append("</i> ");
    needs_number_ = true;
  }

  const PlainStyle& style_;
  std::string& html_;
  bool needs_number_ = true;
};

}  // namespace

std::string html_text(std::string_view text) {
  std::string html;
  for (std::size_t at = 0; at < text.size(); at = next_line(text, at))
    html.append(at == 0 ? "" : "<br>").append(xml_escaped(replaced(line_at(text, at), "\t", " ")));
  return html;
}

std::string details_of(const Game& game, std::string_view title, Language language) {
  std::string details;
  for (const std::string_view field : {"Title", "Red", "Black", "Event", "Date"}) {
    const std::string_view value = tag(game, field);
    if (value.find_first_not_of("?.-") != kNotFound && !contains(title, value))
      details.append(details.empty() ? "" : " · ").append(value);
  }
  const std::string opening = opening_line(game, language);
  return details.append(details.empty() || opening.empty() ? "" : " · ").append(opening);
}

std::string opening_line(const Game& game, Language language) {
  const AddedOpening added = added_opening(game, language);
  std::string opening;
  for (const auto& [field, ours] :
       {std::pair("ECCO", added.code), std::pair("Opening", added.name)}) {
    const std::string_view part = is_unknown(tag(game, field)) ? ours : tag(game, field);
    if (!part.empty()) opening.append(opening.empty() ? "" : " ").append(part);
  }
  return opening;
}

std::string plain_moves(const Game& game, const PlainStyle& style) {
  const Language language = style.language;
  std::string html = "<p class=moves>";
  PlainMoveWriter writer(game, style, html);
  if (game.final_position) walk_tree(game, game.nodes[kRoot].next, writer);
  // Books often end a solution with a comment such as 红胜, which paper need not repeat.
  const std::string result = msg::kResultInWords(game.result).text(language);
  const bool is_said =
      style.for_print && trim(notes_of(game, last_legal_node(game)).comment).starts_with(result);
  if (game.result != Result::kUnknown && !is_said) html.append("<b>").append(result).append("</b>");
  html += "</p>\n";
  if (style.for_print) return html;
  for (const Diagnostic& fault : game.diagnostics)
    html += fault_paragraph(game, fault, style.notation, language);
  return html;
}

std::string fault_paragraph(const Game& game, const Diagnostic& fault, Notation notation,
                            Language language) {
  const std::string words =
      page_fault_place(game, fault, notation, language) + page_text(fault.data, notation, language);
  return fmt::format("<p class={}>{}</p>\n", name(fault.severity), html_text(words));
}

}  // namespace xiangqi
