#include "formats/lines/lines.hpp"

#include <vector>

#include "game/line_walk.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/writing.hpp"
#include "notation/fen.hpp"

namespace xiangqi {
namespace {

/// Calls `visit(MoveOfLine)` for the moves that are to be written.
template <class Visit>
void for_each_written_move(const Game& game, const WriterSettings& options, Visit&& visit) {
  if (options.variations) return for_each_move_by_line(game, visit);
  int ply = 0;
  for_each_main_move(game, [&](NodeId id, const Position& before) {
    visit(MoveOfLine{id, ++ply, 0, before});
  });
}

/// Appends the main line, or every line, each after `start`, with `lead` before its first move and
/// a space before each other.
void append_lines(std::string& text, const Game& game, const WriterSettings& options,
                  std::string_view start, std::string_view lead) {
  // Each line repeats the moves that lead to it, so a small deep tree could fill the memory.
  constexpr std::size_t kMostMegabytes = 256;
  const MoveStyle style{notation_or(options, Notation::kUci)};
  std::string line(start);
  std::vector<std::size_t> sizes{line.size()};  // Of the line, after each ply.
  if (ends_line(game, kRoot)) text.append(line) += '\n';
  for_each_written_move(game, options, [&](const MoveOfLine& at) {
    sizes.resize(static_cast<std::size_t>(at.ply));
    line.resize(sizes.back());
    line += at.ply == 1 ? lead : " ";
    append_move(line, at.before, game.nodes[at.node].move, style);
    sizes.push_back(line.size());
    if (!ends_line(game, at.node)) return;
    if (at.variation > 0 && text.size() > (kMostMegabytes << 20U))
      throw Unwritable{msg::kUnwritableLines(kMostMegabytes)};
    text.append(line) += '\n';
  });
}

}  // namespace

void write_moves(const Game& game, const WriterSettings& options, Output& out) {
  const bool needs_start = !starts_from_opening(game) && !options.start_is_known;
  append_lines(out.body.text(), game, options, needs_start ? format_fen(game.start) + " moves" : "",
               needs_start ? " " : "");
}

void write_uci(const Game& game, const WriterSettings& options, Output& out) {
  append_lines(
      out.body.text(), game, options,
      starts_from_opening(game) ? "position startpos" : "position fen " + format_fen(game.start),
      " moves ");
}

void write_fen(const Game& game, const WriterSettings& options, Output& out) {
  std::string& text = out.body.text();
  append_fen(text, game.final_position ? game.final_position->setup() : game.start);
  text += '\n';
  if (!options.variations) return;
  for_each_move_by_line(game, [&](const MoveOfLine& at) {
    if (at.variation == 0 || !ends_line(game, at.node)) return;
    Position after = at.before;
    after.play(game.nodes[at.node].move);
    append_fen(text, after.setup());
    text += '\n';
  });
}

void write_positions(const Game& game, const WriterSettings& options, Output& out) {
  std::string& text = out.body.text();
  const MoveStyle style{notation_or(options, Notation::kUci)};
  for_each_written_move(game, options, [&](const MoveOfLine& at) {
    append_fen(text, at.before.setup());
    text += '\t';
    append_move(text, at.before, game.nodes[at.node].move, style);
    // The game's result says nothing of a line that was not played.
    text.append("\t").append(name(at.variation == 0 ? game.result : Result::kUnknown)).append("\t");
    out.body.leave_gap(NumberedText::Number::kInOutput);
    text.append("\t").append(std::to_string(at.ply));
    if (options.variations) text.append("\t").append(std::to_string(at.variation));
    text += '\n';
  });
}

}  // namespace xiangqi
