#include "engine/problem.hpp"

#include <cassert>

#include <fmt/format.h>

#include "engine/annotation.hpp"
#include "game/tags.hpp"
#include "xiangqi/editor.hpp"

namespace xiangqi {
namespace {

/// Returns the first of the moves.
NodeId add_line(GameEditor& editor, NodeId parent, const std::vector<Move>& line) {
  NodeId first = kRoot;
  for (std::size_t i = 0; i < std::min(line.size(), kLongestBetterLine); ++i) {
    parent = editor.add_move(parent, line[i]);
    if (i == 0) first = parent;
  }
  return first;
}

}  // namespace

Game error_as_problem(const Game& game, const Position& position, const JudgedMove& judged,
                      Notation notation) {
  assert(judged.judgement != Judgement::kNone);
  const Move played = game.nodes[judged.node].move;
  GameEditor editor(position);
  const NodeId better = add_line(editor, kRoot, judged.before.line);
  const NodeId error = editor.add_move(kRoot, played);
  add_line(editor, error, judged.after.line);
  editor.set_notes(better, {evaluation_comment(judged.before), "", {}});
  editor.set_notes(error, {evaluation_comment(judged.after), "", {nag_of(judged.judgement)}});

  Game problem = editor.draft();
  for (const std::string_view name : {"Event", "Site", "Date", "Round", "Red", "Black", "Source"})
    add_field(problem, name, tag(game, name));
  const bool red = position.side_to_move() == Side::kRed;
  const std::string_view mover = tag(game, red ? "Red" : "Black");
  add_field(problem, "Title",
            fmt::format("{} {}{} {}{}", is_unknown(mover) ? "" : mover, position.move_number(),
                        red ? "." : "...", format_move(position, played, notation),
                        glyph_of(judged.judgement)));
  add_field(problem, "Mover", mover);
  add_field(problem, "Judgement", name(judged.judgement));
  add_field(problem, "Loss", fmt::format("{:.1f}", judged.loss));
  return problem;
}

}  // namespace xiangqi
