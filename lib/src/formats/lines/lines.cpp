#include "formats/lines/lines.hpp"

#include <array>
#include <charconv>
#include <utility>
#include <vector>

#include "game/tree.hpp"
#include "messages/catalogue/losses.hpp"
#include "messages/catalogue/writing.hpp"
#include "notation/fen.hpp"
#include "notation/running_fen.hpp"
#include "notation/spellings.hpp"

namespace xiangqi {
namespace {

/// Calls `visit(node, ply, variation, position before it)` for the moves that are to be written.
template <class Visit>
void for_each_written_move(const Game& game, const WriterSettings& options, Visit&& visit) {
  if (options.variations) {
    return for_each_legal_move(game, [&](const LineStep& step) {
      visit(step.node, static_cast<int>(step.path.size()), step.variation, step.position_before());
    });
  }
  int ply = 0;
  for_each_main_move(game, [&](NodeId id, const Position& before) { visit(id, ++ply, 0, before); });
}

/// Appends the main line, or every line, each after `start`, with `lead` before its first move and
/// a space before each other.
void append_lines(std::string& text, const Game& game, const WriterSettings& options,
                  std::string_view start, std::string_view lead) {
  // Each line repeats the moves that lead to it, so a small deep tree could fill the memory.
  constexpr std::size_t kMaxMegabytes = 256;
  const MoveStyle style{notation_or(options, Notation::kUci)};
  std::string line(start);
  std::vector<std::size_t> sizes{line.size()};  // Of the line, after each ply.
  if (ends_line(game, kRoot)) text.append(line) += '\n';
  for_each_written_move(game, options,
                        [&](NodeId node, int ply, std::size_t variation, const Position& before) {
                          sizes.resize(static_cast<std::size_t>(ply));
                          line.resize(sizes.back());
                          line += ply == 1 ? lead : " ";
                          append_move(line, before, game.nodes[node].move, style);
                          sizes.push_back(line.size());
                          if (!ends_line(game, node)) return;
                          if (variation > 0 && text.size() > (kMaxMegabytes << 20U))
                            throw Unwritable{msg::kUnwritableLines(kMaxMegabytes)};
                          text.append(line) += '\n';
                        });
}

/// Reports the loss of tags and notes, and of variations unless those are written.
void lose_all_but_moves(const Game& game, const WriterSettings& options, Output& out) {
  lose_other_tags(game, {}, out);
  lose_notes(game, out);
  if (!options.variations) lose_variations(game, out);
}

/// Like `lose_all_but_moves`, but also reports the loss of the result.
void lose_all_but_line(const Game& game, const WriterSettings& options, Output& out) {
  lose_all_but_moves(game, options, out);
  if (game.result != Result::kUnknown) lose(out, msg::kLostResult());
}

}  // namespace

void write_moves(const Game& game, const WriterSettings& options, Output& out) {
  if (options.all_losses) lose_all_but_line(game, options, out);
  const bool needs_start = !starts_from_opening(game) && !options.start_is_known;
  append_lines(out.body.text(), game, options, needs_start ? format_fen(game.start) + " moves" : "",
               needs_start ? " " : "");
}

void write_uci(const Game& game, const WriterSettings& options, Output& out) {
  if (options.all_losses) lose_all_but_line(game, options, out);
  append_lines(
      out.body.text(), game, options,
      starts_from_opening(game) ? "position startpos" : "position fen " + format_fen(game.start),
      " moves ");
}

void write_fen(const Game& game, const WriterSettings& options, Output& out) {
  if (options.all_losses) {
    if (game.plies > 0) lose(out, msg::kLostMoves());
    lose_all_but_line(game, options, out);
  }
  std::string& text = out.body.text();
  append_fen(text, game.final_position ? game.final_position->setup() : game.start);
  text += '\n';
  if (!options.variations) return;
  for_each_legal_move(game, [&](const LineStep& step) {
    if (step.variation == 0 || !ends_line(game, step.node)) return;
    append_fen(text, step.position.setup());
    text += '\n';
  });
}

void write_positions(const Game& game, const WriterSettings& options, Output& out) {
  if (options.all_losses) {
    // A row is a move, so a game without one leaves nothing.
    if (game.plies == 0) lose(out, msg::kLostStart());
    lose_all_but_moves(game, options, out);
  }
  std::string& text = out.body.text();
  const MoveStyle style{notation_or(options, Notation::kUci)};
  const std::string_view result = name(game.result);
  RunningFen fen;
  // A row is made here and appended at once, with the gap for its number marked beforehand.
  std::array<char, RunningFen::kMaxFenBytes + kLongestMove + 64> row{};
  char* const row_end = row.data() + row.size();
  const auto add_row = [&](Move move, int ply, std::size_t variation, const auto& put_text) {
    char* end = fen.put(row.data());
    fen.play(move);
    *end++ = '\t';
    end = put_text(end);
    *end++ = '\t';
    // The game's result says nothing of a line that was not played.
    for (const char c : variation == 0 ? result : name(Result::kUnknown)) *end++ = c;
    *end++ = '\t';
    out.body.leave_gap(NumberedText::Number::kInOutput, static_cast<std::size_t>(end - row.data()));
    *end++ = '\t';
    end = std::to_chars(end, row_end - 32, ply).ptr;
    if (options.variations) {
      *end++ = '\t';
      end = std::to_chars(end, row_end - 1, variation).ptr;
    }
    *end++ = '\n';
    text.append(row.data(), static_cast<std::size_t>(end - row.data()));
  };
  // Coordinates need no position, so by default the game is not played a second time.
  if (!options.variations && style.notation == Notation::kUci) {
    fen.start(game.start);
    int ply = 0;
    for (NodeId id = game.nodes[kRoot].next; id != kRoot && game.nodes[id].legal;
         id = game.nodes[id].next) {
      const Move move = game.nodes[id].move;
      add_row(move, ++ply, 0, [&](char* at) { return put_coordinates(at, move, style.notation); });
    }
    return;
  }
  NodeId next = kRoot;
  for_each_written_move(
      game, options, [&](NodeId node, int ply, std::size_t variation, const Position& before) {
        if (std::exchange(next, game.nodes[node].next) != node) fen.start(before.setup());
        const Move move = game.nodes[node].move;
        add_row(move, ply, variation, [&](char* at) { return put_move(at, before, move, style); });
      });
}

}  // namespace xiangqi
