// Reporting the bad moves that an analysis finds: as problems to solve, as lines of JSON, and as
// totals for each player.
#include <algorithm>
#include <cassert>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/annotation.hpp"
#include "game/replay_stamp.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/reports.hpp"
#include "text/json_line.hpp"
#include "text/strings.hpp"
#include "xiangqi/editor.hpp"

namespace xiangqi {
namespace {

/// Adds at most `kLongestBetterLine` moves of a line after `parent`, and returns the first new
/// node.
NodeId add_line(GameEditor& editor, NodeId parent, const std::vector<Move>& line) {
  NodeId first = kRoot;
  for (std::size_t i = 0; i < std::min(line.size(), kLongestBetterLine); ++i) {
    parent = editor.add_move(parent, line[i]);
    if (i == 0) first = parent;
  }
  return first;
}

/// Makes an exercise from a mistake: the engine's line is the main line, and the move that was
/// played is a variation.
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

/// Calls `visit(judged move, position before it)` along the main line.
template <class Visit>
void for_each_judged_move(const Game& game, const std::vector<JudgedMove>& moves, Visit&& visit) {
  const ReplayedGame replayed(game);
  std::size_t ply = 0;
  for_each_main_move(*replayed, [&](NodeId id, const Position& position) {
    if (ply == moves.size() || moves[ply].node != id)
      throw std::invalid_argument("the judged moves are not those of the game");
    visit(moves[ply++], position);
  });
}

/// The side's untranslated name, for output that programs read.
std::string_view side_for_scripts(Side side) { return side == Side::kRed ? "red" : "black"; }

double to_one_decimal(double value) { return ReportJson::parse(fmt::format("{:.1f}", value)); }

}  // namespace

std::vector<Game> errors_as_problems(const Game& game, const std::vector<JudgedMove>& moves,
                                     Notation notation) {
  std::vector<Game> problems;
  for_each_judged_move(game, moves, [&](const JudgedMove& judged, const Position& position) {
    // A problem's FEN has no history, so a move that loses by repetition makes no problem.
    if (judged.judgement != Judgement::kNone && !judged.loses_by_repetition)
      ensure_replayed(problems.emplace_back(error_as_problem(game, position, judged, notation)));
  });
  return problems;
}

std::string ErrorTally::add(const Game& game, const std::vector<JudgedMove>& moves,
                            Notation notation) {
  constexpr std::size_t kMaxWorstErrors = 5;
  std::string lines;
  int ply = 0;
  for_each_judged_move(game, moves, [&](const JudgedMove& judged, const Position& position) {
    ++ply;
    const Side side = position.side_to_move();
    const std::string_view tagged = trim(tag(game, side == Side::kRed ? "Red" : "Black"));
    const std::string who(is_unknown(tagged) ? "" : tagged);
    Player& player = players_[{who, who.empty() ? side : Side::kRed}];
    ++player.moves;
    ++player.judged.at(static_cast<std::size_t>(judged.judgement));
    player.loss += judged.loss;
    if (judged.judgement == Judgement::kNone) return;

    const Move played = game.nodes[judged.node].move;
    const Move best = judged.before.line.at(0);
    const std::string played_text = format_move(position, played, notation);
    const std::string best_text = format_move(position, best, notation);
    lines += json_line({{"file", game.file},
                        {"game", game.number},
                        {"ply", ply},
                        {"player", or_null(who)},
                        {"move_number", position.move_number()},
                        {"side", side_for_scripts(side)},
                        {"judgement", name(judged.judgement)},
                        {"loss", to_one_decimal(judged.loss)},
                        {"move", played_text},
                        {"best", best_text},
                        {"move_uci", format_move(position, played, Notation::kUci)},
                        {"best_uci", format_move(position, best, Notation::kUci)},
                        {"before", format_evaluation(judged.before)},
                        {"after", format_evaluation(judged.after)},
                        {"fen", format_fen(position)},
                        {"loses_by_repetition", judged.loses_by_repetition}});

    const auto is_milder = [&](const Error& other) { return other.judged.loss < judged.loss; };
    worst_.insert(std::find_if(worst_.begin(), worst_.end(), is_milder),
                  {msg::kFileAndGame(game.file, std::to_string(game.number)),
                   msg::kTurn(position.move_number(), side),
                   fmt::format("{}{}{}{}", who, who.empty() ? "" : " ", played_text,
                               glyph_of(judged.judgement)),
                   best_text, judged});
    if (worst_.size() > kMaxWorstErrors) worst_.pop_back();
  });
  return lines;
}

std::string ErrorTally::players_json() const {
  std::string lines;
  for (const auto& [key, player] : players_) {
    ReportJson line{{"player", key.first}};
    if (key.first.empty()) line["side"] = side_for_scripts(key.second);
    line["moves"] = player.moves;
    line["inaccuracies"] = player.judged[1];
    line["mistakes"] = player.judged[2];
    line["blunders"] = player.judged[3];
    line["mean_loss"] = to_one_decimal(player.loss / static_cast<double>(player.moves));
    lines += json_line(line);
  }
  return lines;
}

}  // namespace xiangqi
