#include "render/move_list.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/reports.hpp"
#include "messages/names.hpp"
#include "render/own_words.hpp"
#include "render/scene.hpp"
#include "render/text_board.hpp"
#include "rules/letters.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

struct Step {
  NodeId node;
  int ply;
  const Position& before;
  const Position& after;
  Played played;
  std::string text;
};

template <class Visit>
void for_each_step(const Game& game, const MoveListStyle& style, Visit&& visit) {
  int ply = 0;
  for_each_main_move(game, [&](NodeId id, const Position& before) {
    if (++ply > style.last_ply.value_or(game.plies)) return;
    Position after = before;
    const Played played = after.play(game.nodes[id].move);
    visit(Step{id, ply, before, after, played, format_move(before, played.move, style.notation)});
  });
}

/// "  12. 炮二平五  h2e2", with dots for Black.
std::string move_words(const Step& step) {
  return fmt::format("{:>4}{} {} {}", step.before.move_number(),
                     step.before.side_to_move() == Side::kRed ? ".  " : "...", padded(step.text, 9),
                     name(step.played.move));
}

void append_comment(std::string& text, std::string_view comment) {
  comment = trim_ascii(comment);
  for (std::size_t at = 0; at < comment.size(); at = next_line(comment, at)) {
    const std::string_view line = line_at(comment, at);
    text.append(line.empty() ? "" : "        ").append(printable(line)).append("\n");
  }
}

void append_step(std::string& text, const Game& game, const Step& step, Language language) {
  const Notes& notes = notes_of(game, step.node);
  append_comment(text, notes.comment_before);
  List<Message> remarks;
  if (step.played.captured) remarks.push_back(msg::kTakes(step.played.captured));
  if (step.after.in_check()) remarks.push_back(msg::kGivesCheck());
  std::size_t variations = 0;
  for (NodeId id = game.nodes[step.node].alternative; id != kRoot; id = game.nodes[id].alternative)
    ++variations;
  if (variations > 0) remarks.push_back(msg::kVariationsNotShown(variations));
  text += move_words(step);
  if (!remarks.empty()) text += "  " + msg::kRemarks(remarks).text(language);
  text += '\n';
  append_comment(text, notes.comment);
}

void append_heading(NumberedText& out, std::string_view file, const Game& game,
                    const BoardStyle& style) {
  constexpr std::array kLines{std::pair("Title", &msg::kTitleLine),
                              std::pair("Event", &msg::kEventLine),
                              std::pair("Date", &msg::kDateLine), std::pair("Red", &msg::kRedLine),
                              std::pair("Black", &msg::kBlackLine)};
  append_numbered(out, msg::kFileAndGame(file, kGameNumber), style.language);
  std::string& text = out.text();
  text += '\n';
  for (const auto& [field, line] : kLines) {
    if (is_unknown(tag(game, field))) continue;
    text += (*line)(style.palette.paint(Palette::Tone::kStrong, printable(tag(game, field))))
                .text(style.language) +
            '\n';
  }
  if (game.start != Setup::opening())
    text += msg::kStartLine(format_fen(game.start)).text(style.language) + '\n';
}

/// Calls `visit(ruling, effects)` for each listed ruling on a repetition, with what each move of
/// its stretch does.
template <class Visit>
void for_each_repetition(const Game& game, const MoveListStyle& style, Visit&& visit) {
  Referee referee(start_position(game), style.referee);
  const std::vector<Move> moves = main_line(game);
  std::size_t played = 0;
  for (const Ruling& ruling : game.rulings) {
    if (ruling.ply > style.last_ply.value_or(game.plies)) break;
    while (played < static_cast<std::size_t>(ruling.ply))
      static_cast<void>(referee.play(moves[played++]));
    if (const std::vector<Message> effects = referee.repetition_messages(); !effects.empty())
      visit(ruling, effects);
  }
}

void append_explanations(std::string& text, const Game& game, const MoveListStyle& style) {
  std::vector<std::string> moves;
  for_each_step(game, style, [&](const Step& step) { moves.push_back(move_words(step)); });
  const Language language = style.board.language;
  bool any = false;
  for_each_repetition(game, style, [&](const Ruling& ruling, const std::vector<Message>& effects) {
    any = true;
    text += msg::kStretchHeading(ruling.ply).text(language) + '\n';
    const std::size_t first = static_cast<std::size_t>(ruling.ply) - effects.size();
    for (std::size_t i = 0; i < effects.size(); ++i)
      fmt::format_to(std::back_inserter(text), "{}  {}\n", moves[first + i],
                     effects[i].text(language));
  });
  if (!any) text += msg::kNoRepetition(style.referee.repetitions).text(language) + '\n';
}

}  // namespace

void append_move_list(NumberedText& out, std::string_view file, const Game& game,
                      const MoveListStyle& style) {
  append_heading(out, file, game, style.board);
  const Language language = style.board.language;
  std::string& text = out.text();
  append_comment(text, notes_of(game, kRoot).comment);
  if (style.boards) text += text_board(game.start, style.board);
  auto ruling = game.rulings.begin();
  const int last = std::min(style.last_ply.value_or(game.plies), game.plies);
  const auto append_rulings_up_to = [&](int ply) {
    for (; ruling != game.rulings.end() && ruling->ply <= ply && ruling->ply < last; ++ruling) {
      text += "        " +
              msg::kRulingLine(ruling->reason, ruling->result, ruling->data).text(language) + '\n';
    }
  };
  append_rulings_up_to(0);
  for_each_step(game, style, [&](const Step& step) {
    append_step(text, game, step, language);
    append_rulings_up_to(step.ply);
    if (style.boards) text += text_board(step.after.setup(), style.board);
  });
  if (style.explain) append_explanations(text, game, style);
  const Scene scene = scene_at(game, style.last_ply, style.referee);
  if (const std::optional<Ruling>& ending = scene.ruling)
    text += msg::kEndingLine(ending->reason, ending->result, ending->data).text(language) + '\n';
  if (last < game.plies) text += msg::kStoppedEarly(last, game.plies).text(language) + '\n';
  text += msg::kResultLine(game.result).text(language) + "\nFEN: " + format_fen(scene.setup) + '\n';
}

void append_move_list_json(std::string& out, const Game& game, const MoveListStyle& style,
                           Language language) {
  const bool has_start = game.final_position || is_title_card(game);
  append_tags_json(out.append(R"(, "tags": )"), game);
  append_json_member(out, "comment", notes_of(game, kRoot).comment);
  append_json_member(out, "start_fen", has_start ? format_fen(game.start) : "");
  out += R"(, "moves": [)";
  for_each_step(game, style, [&](const Step& step) {
    const Piece captured = step.played.captured;
    fmt::format_to(
        std::back_inserter(out),
        R"({}{{"ply": {}, "uci": "{}", "text": "{}", "captured": {}, "check": {}, "fen": "{}")",
        step.ply > 1 ? ", " : "", step.ply, name(step.played.move), step.text,
        captured ? fmt::format("\"{}\"", fen_letter(captured)) : "null", step.after.in_check(),
        format_fen(step.after));
    const Notes& notes = notes_of(game, step.node);
    append_json_member(out, "comment_before", notes.comment_before);
    append_json_member(out, "comment", notes.comment);
    fmt::format_to(std::back_inserter(out), R"(, "nags": [{}]}})", fmt::join(notes.nags, ", "));
  });
  out += ']';
  if (!style.explain) return;
  out += R"(, "explanations": [)";
  for_each_repetition(game, style, [&](const Ruling& ruling, const std::vector<Message>& effects) {
    fmt::format_to(std::back_inserter(out), R"({}{{"ply": {}, "stretch": [)",
                   out.back() == '[' ? "" : ", ", ruling.ply);
    for (const Message& effect : effects)
      append_json(out.append(out.back() == '[' ? "" : ", "), effect.text(language));
    out += "]}";
  });
  out += ']';
}

}  // namespace xiangqi
