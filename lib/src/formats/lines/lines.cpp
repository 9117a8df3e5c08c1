#include "formats/lines/lines.hpp"

#include "game/tree.hpp"
#include "notation/fen.hpp"

namespace xiangqi {
namespace {

/// Appends the main line, with `lead` before its first move and a space before each other.
void append_main_line(std::string& text, const Game& game, const WriterSettings& options,
                      std::string_view lead) {
  const MoveStyle style{notation_or(options, Notation::kUci)};
  for_each_main_move(game, [&](NodeId id, const Position& position) {
    text += lead;
    lead = " ";
    append_move(text, position, game.nodes[id].move, style);
  });
}

}  // namespace

void write_moves(const Game& game, const WriterSettings& options, Output& out) {
  std::string& text = out.body.text();
  const bool needs_start = !starts_from_opening(game) && !options.start_is_known;
  if (needs_start) {
    append_fen(text, game.start);
    text += " moves";
  }
  append_main_line(text, game, options, needs_start ? " " : "");
  text += '\n';
}

void write_uci(const Game& game, const WriterSettings& options, Output& out) {
  std::string& text = out.body.text();
  text +=
      starts_from_opening(game) ? "position startpos" : "position fen " + format_fen(game.start);
  append_main_line(text, game, options, " moves ");
  text += '\n';
}

void write_fen(const Game& game, const WriterSettings& /*options*/, Output& out) {
  append_fen(out.body.text(), game.final_position ? game.final_position->setup() : game.start);
  out.body.text() += '\n';
}

void write_positions(const Game& game, const WriterSettings& options, Output& out) {
  std::string& text = out.body.text();
  const MoveStyle style{notation_or(options, Notation::kUci)};
  int ply = 0;
  for_each_main_move(game, [&](NodeId id, const Position& position) {
    append_fen(text, position.setup());
    text += '\t';
    append_move(text, position, game.nodes[id].move, style);
    text.append("\t").append(name(game.result)).append("\t");
    out.body.leave_gap(NumberedText::Number::kInOutput);
    text.append("\t").append(std::to_string(++ply)).append("\n");
  });
}

}  // namespace xiangqi
