#include "cli/error_tally.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/language.hpp"
#include "engine/annotation.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/reports.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {
namespace {

constexpr std::size_t kMostPlayersShown = 12;
constexpr std::size_t kMostErrorsShown = 5;

std::string_view side_for_scripts(Side side) { return side == Side::kRed ? "red" : "black"; }

std::string player_of(const Game& game, Side side) {
  const std::string_view player = trim(tag(game, side == Side::kRed ? "Red" : "Black"));
  return is_unknown(player) ? "" : std::string(player);
}

void append_error_json(std::string& out, const Position& position, Move played,
                       const JudgedMove& judged, Notation notation) {
  const Move best = judged.before.line.front();
  out += fmt::format(R"(, "move_number": {})", position.move_number());
  append_json_member(out, "side", side_for_scripts(position.side_to_move()));
  append_json_member(out, "judgement", name(judged.judgement));
  out += fmt::format(R"(, "loss": {:.1f})", judged.loss);
  append_json_member(out, "move", format_move(position, played, notation));
  append_json_member(out, "best", format_move(position, best, notation));
  append_json_member(out, "move_uci", format_move(position, played, Notation::kUci));
  append_json_member(out, "best_uci", format_move(position, best, Notation::kUci));
  append_json_member(out, "before", format_evaluation(judged.before));
  append_json_member(out, "after", format_evaluation(judged.after));
  append_json_member(out, "fen", format_fen(position));
  out += fmt::format(R"(, "loses_by_repetition": {})", judged.loses_by_repetition);
}

}  // namespace

std::string ErrorTally::add(std::string_view file, std::uint64_t number, const Game& game,
                            std::span<const JudgedMove> moves, Notation notation) {
  std::string json;
  std::size_t ply = 0;
  for_each_main_move(game, [&](NodeId id, const Position& position) {
    const JudgedMove& judged = moves[ply++];
    const Side side = position.side_to_move();
    const std::string who = player_of(game, side);
    Player& player = players_[{who, who.empty() ? side : Side::kRed}];
    ++player.moves;
    ++player.judged.at(static_cast<std::size_t>(judged.judgement));
    player.loss += judged.loss;
    if (judged.judgement == Judgement::kNone) return;

    const Move played = game.nodes[id].move;
    json += R"({"file": )";
    append_json(json, file);
    json += fmt::format(R"(, "game": {}, "ply": {})", number, ply);
    append_json_member(json, "player", who);
    append_error_json(json, position, played, judged, notation);
    json += "}\n";

    std::string move = who.empty() ? "" : who + ' ';
    move.append(format_move(position, played, notation)).append(glyph_of(judged.judgement));
    const Message place = msg::kFileAndGame(file, std::to_string(number));
    const Message turn = msg::kTurn(position.move_number(), side);
    const std::string best = format_move(position, judged.before.line.front(), notation);
    if (judged.loses_by_repetition) {
      rank({judged.loss, tr("{game}, {turn}: {move} loses by repetition; best was {best}", place,
                            turn, move, best)});
      return;
    }
    // TRANSLATORS: As in "a.pgn, game 2, move 9 (Red): Wang R2+6?? (1.20 to -4.31); best was C2=5".
    rank({judged.loss,
          tr("{game}, {turn}: {move} ({before} to {after}); best was {best}", place, turn, move,
             format_evaluation(judged.before), format_evaluation(judged.after), best)});
  });
  return json;
}

void ErrorTally::rank(Worst error) {
  const auto place = std::find_if(worst_.begin(), worst_.end(),
                                  [&](const Worst& other) { return other.loss < error.loss; });
  worst_.insert(place, std::move(error));
  if (worst_.size() > kMostErrorsShown) worst_.pop_back();
}

std::string ErrorTally::players_json() const {
  std::string json;
  for (const auto& [key, player] : players_) {
    json += R"({"player": )";
    append_json(json, key.first);
    if (key.first.empty()) append_json_member(json, "side", side_for_scripts(key.second));
    json += fmt::format(
        R"(, "moves": {}, "inaccuracies": {}, "mistakes": {}, "blunders": {}, "mean_loss": {:.1f}}})",
        player.moves, player.judged[1], player.judged[2], player.judged[3],
        player.loss / static_cast<double>(player.moves));
    json += '\n';
  }
  return json;
}

std::string ErrorTally::summary() const {
  std::vector<const decltype(players_)::value_type*> shown;
  shown.reserve(players_.size());
  for (const auto& entry : players_) shown.push_back(&entry);
  std::stable_sort(shown.begin(), shown.end(),
                   [](const auto* a, const auto* b) { return a->second.moves > b->second.moves; });
  shown.resize(std::min(shown.size(), kMostPlayersShown));

  std::string text;
  for (const auto* const entry : shown) {
    const auto& [key, player] = *entry;
    const std::vector<std::string> counts{
        tr_n("{count} move", "{count:commas} moves", player.moves),
        tr_n("{count} inaccuracy", "{count:commas} inaccuracies", player.judged[1]),
        tr_n("{count} mistake", "{count:commas} mistakes", player.judged[2]),
        tr_n("{count} blunder", "{count:commas} blunders", player.judged[3])};
    const std::string who = key.first.empty() ? tr("{side} (no name)", key.second) : key.first;
    const double mean = player.loss / static_cast<double>(player.moves);
    text += printable(tr("{player}: {counts:commas}; mean loss {loss}%", who, counts,
                         fmt::format("{:.1f}", mean)));
    text += '\n';
  }
  if (const std::size_t more = players_.size() - shown.size(); more > 0) {
    text += tr_n("and {count} more player; --report lists all",
                 "and {count:commas} more players; --report lists all", more) +
            '\n';
  }
  if (!worst_.empty()) text += tr("the worst moves:") + '\n';
  for (const Worst& error : worst_) text.append("  ").append(printable(error.line)) += '\n';
  return text;
}

}  // namespace xiangqi::cli
