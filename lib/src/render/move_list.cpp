#include "render/move_list.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/words.hpp"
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

void append_step(std::string& text, const Game& game, const Step& step) {
  const Notes& notes = notes_of(game, step.node);
  append_comment(text, notes.comment_before);
  std::vector<std::string> remarks;
  if (step.played.captured)
    remarks.push_back(fmt::format("takes the {}", name(step.played.captured.kind())));
  if (step.after.in_check()) remarks.emplace_back("check");
  std::size_t variations = 0;
  for (NodeId id = game.nodes[step.node].alternative; id != kRoot; id = game.nodes[id].alternative)
    ++variations;
  if (variations > 0) remarks.push_back(counted(variations, "variation") + " not shown");
  text += move_words(step);
  for (const std::string& remark : remarks)
    text.append(&remark == remarks.data() ? "  " : ", ").append(remark);
  text += '\n';
  append_comment(text, notes.comment);
}

void append_heading(NumberedText& out, std::string_view file, const Game& game,
                    const Palette& palette) {
  std::string& text = out.text();
  text.append(printable(file)).append(", game ");
  out.leave_gap(NumberedText::Number::kInFile);
  text += '\n';
  for (const std::string_view field : {"Title", "Event", "Date", "Red", "Black"}) {
    if (is_unknown(tag(game, field))) continue;
    fmt::format_to(std::back_inserter(text), "{}: {}\n", field,
                   palette.paint(Palette::Tone::kStrong, printable(tag(game, field))));
  }
  if (game.start != Setup::opening())
    fmt::format_to(std::back_inserter(text), "Start: {}\n", format_fen(game.start));
}

/// Calls `visit(ruling, deeds)` for each listed ruling on a repetition, with what each move of its
/// stretch does.
template <class Visit>
void for_each_repetition(const Game& game, const MoveListStyle& style, Visit&& visit) {
  Referee referee(start_position(game), style.referee);
  const std::vector<Move> moves = main_line(game);
  std::size_t played = 0;
  for (const Ruling& ruling : game.rulings) {
    if (ruling.ply > style.last_ply.value_or(game.plies)) break;
    while (played < static_cast<std::size_t>(ruling.ply))
      static_cast<void>(referee.play(moves[played++]));
    if (const std::vector<std::string> deeds = referee.explain_repetition(); !deeds.empty())
      visit(ruling, deeds);
  }
}

void append_explanations(std::string& text, const Game& game, const MoveListStyle& style) {
  std::vector<std::string> moves;
  for_each_step(game, style, [&](const Step& step) { moves.push_back(move_words(step)); });
  bool any = false;
  for_each_repetition(
      game, style, [&](const Ruling& ruling, const std::vector<std::string>& deeds) {
        any = true;
        fmt::format_to(std::back_inserter(text), "The stretch that is ruled on at ply {}:\n",
                       ruling.ply);
        const std::size_t first = static_cast<std::size_t>(ruling.ply) - deeds.size();
        for (std::size_t i = 0; i < deeds.size(); ++i)
          fmt::format_to(std::back_inserter(text), "{}  {}\n", moves[first + i], deeds[i]);
      });
  if (!any)
    fmt::format_to(
        std::back_inserter(text),
        "No repetition is ruled on; that takes {} occurrences of a position (--repetitions).\n",
        style.referee.repetitions);
}

}  // namespace

void append_move_list(NumberedText& out, std::string_view file, const Game& game,
                      const MoveListStyle& style) {
  append_heading(out, file, game, style.board.palette);
  std::string& text = out.text();
  append_comment(text, notes_of(game, kRoot).comment);
  if (style.boards) text += text_board(game.start, style.board);
  auto ruling = game.rulings.begin();
  const int last = std::min(style.last_ply.value_or(game.plies), game.plies);
  const auto append_rulings_up_to = [&](int ply) {
    for (; ruling != game.rulings.end() && ruling->ply <= ply && ruling->ply < last; ++ruling) {
      fmt::format_to(std::back_inserter(text), "        Ruling: {}, {}. {}. Play goes on.\n",
                     name(ruling->reason), name(ruling->result), ruling->why);
    }
  };
  append_rulings_up_to(0);
  for_each_step(game, style, [&](const Step& step) {
    append_step(text, game, step);
    append_rulings_up_to(step.ply);
    if (style.boards) text += text_board(step.after.setup(), style.board);
  });
  if (style.explain) append_explanations(text, game, style);
  const Scene scene = scene_at(game, style.last_ply, style.referee);
  if (scene.ruling) {
    fmt::format_to(std::back_inserter(text), "Ending: {}, {}. {}.\n", name(scene.ruling->reason),
                   name(scene.ruling->result), scene.ruling->why);
  }
  if (last < game.plies)
    fmt::format_to(std::back_inserter(text), "Stopped after ply {} of {}.\n", last, game.plies);
  fmt::format_to(std::back_inserter(text), "Result: {}\nFEN: {}\n", name(game.result),
                 format_fen(scene.setup));
}

void append_move_list_json(std::string& out, const Game& game, const MoveListStyle& style) {
  const bool has_start = game.final_position || is_title_card(game);
  out.append(R"(, "start_fen": )")
      .append(has_start ? '"' + format_fen(game.start) + '"' : "null")
      .append(R"(, "moves": [)");
  for_each_step(game, style, [&](const Step& step) {
    const Piece captured = step.played.captured;
    fmt::format_to(
        std::back_inserter(out),
        R"({}{{"ply": {}, "uci": "{}", "text": "{}", "captured": {}, "check": {}, "fen": "{}"}})",
        step.ply > 1 ? ", " : "", step.ply, name(step.played.move), step.text,
        captured ? fmt::format("\"{}\"", fen_letter(captured)) : "null", step.after.in_check(),
        format_fen(step.after));
  });
  out += ']';
  if (!style.explain) return;
  out += R"(, "explanations": [)";
  for_each_repetition(game, style,
                      [&](const Ruling& ruling, const std::vector<std::string>& deeds) {
                        fmt::format_to(std::back_inserter(out), R"({}{{"ply": {}, "stretch": [)",
                                       out.back() == '[' ? "" : ", ", ruling.ply);
                        for (const std::string& deed : deeds)
                          append_json(out.append(out.back() == '[' ? "" : ", "), deed);
                        out += "]}";
                      });
  out += ']';
}

}  // namespace xiangqi
