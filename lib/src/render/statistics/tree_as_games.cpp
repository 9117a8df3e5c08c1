#include <utility>

#include "game/edit.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/statistics.hpp"
#include "render/statistics/tables.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

Message performance_note(const Message& who, const Performance& performance) {
  return msg::kPerformance(who, percent(score(performance)), wins_draws_losses(performance));
}

/// Words a tally as a comment: the number of games, and the results of the player, or of `side` if
/// no player was chosen.
Message tally_note(const Tally& tally, const std::optional<std::string>& player, Side side,
                   bool by_colour = false) {
  List<Message> parts{msg::kCountOfGames(tally.games)};
  const auto add = [&](const Message& who, const Performance& performance) {
    if (score(performance)) parts.push_back(performance_note(who, performance));
  };
  if (!player) {
    add(msg::kSideLabel(side), performance_of(side, tally.results));
    return msg::kTallyNote(parts);
  }
  add(msg::kPlayerLabel(*player), player_overall(tally));
  if (by_colour) {
    for (const Side colour : kSides) add(msg::kAsSide(colour), player_as(colour, tally));
  }
  return msg::kTallyNote(parts);
}

Game empty_tree(const Statistics& statistics, const Position& start, Language language) {
  Game game;
  game.start = start.setup();
  game.final_position = start;
  const Tally& total = statistics.total;
  Message title = msg::kTreeTitle();
  if (statistics.player) {
    title = msg::kTreeTitleOfPlayer(*statistics.player);
    for (const Side side : kSides) {
      if (total.games > 0 && games_in(player_as(side, total)) == total.games)
        title = msg::kTreeTitleOfPlayerAs(*statistics.player, side);
    }
  }
  set_tag(game, "Event", title.text(language));
  return game;
}

}  // namespace

Game openings_as_game(const Statistics& statistics, Language language) {
  Game game;
  const std::optional<std::string>& player = statistics.player;
  set_tag(game, "Event",
          (player ? msg::kOpeningsTitleOfPlayer(*player) : msg::kOpeningsTitle()).text(language));
  for (const Group& group : statistics.openings.value_or(std::vector<Group>())) {
    const std::string label = group.value.empty()
                                  ? msg::kNoValue().text(language)
                                  : group.value + ' ' + group.opening + ' ' + group.variation;
    add_comment(game, kRoot,
                msg::kOpeningNote(trim(label), tally_note(group.tally, player, Side::kRed, true))
                    .text(language));
  }
  return game;
}

std::vector<Game> tree_as_games(const Statistics& statistics, const std::vector<Position>& starts,
                                Language language) {
  std::vector<Game> games;
  std::optional<std::size_t> start;
  std::vector<NodeId> path;  // From the root to the last move that was added.
  const std::vector<Continuation> none;
  for (const Continuation& move : statistics.next ? *statistics.next : none) {
    if (std::exchange(start, move.start) != move.start) {
      games.push_back(empty_tree(statistics, starts[move.start], language));
      path.assign(1, kRoot);
    }
    Game& game = games.back();
    const auto id = static_cast<NodeId>(game.nodes.size());
    game.nodes.push_back({.move = move.move, .legal = true});
    if (move.depth < path.size()) {
      game.nodes[path[move.depth]].alternative = id;
    } else {
      game.nodes[path.back()].next = id;
    }
    path.resize(move.depth);
    path.push_back(id);
    add_comment(game, id, tally_note(move.tally, statistics.player, move.side).text(language));
  }
  if (games.empty()) games.push_back(empty_tree(statistics, starts.front(), language));
  // The totals cover all start positions, so they are shown only if there is a single game.
  if (Game& game = games.front(); games.size() == 1) {
    add_comment(
        game, kRoot,
        tally_note(statistics.total, statistics.player, game.start.side_to_move).text(language));
  }
  return games;
}

}  // namespace xiangqi
