#include "render/statistics.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "game/edit.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/statistics.hpp"
#include "messages/names.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// A text table whose columns line up even with double-width characters. The first column is
/// aligned left and the others right. A row may end with a remark, or with a bar as long as its
/// weight.
class Table {
 public:
  explicit Table(std::vector<std::string> heading);

  void add(std::vector<std::string> cells, std::uint64_t weight, std::string remark = {});
  /// The table after a blank line, or an empty string if it has no rows. Bars are drawn only if
  /// `bars` is set and no row has a remark.
  [[nodiscard]] std::string text(bool bars) const;

 private:
  struct Row {
    std::vector<std::string> cells;
    std::uint64_t weight;
    std::string remark;
  };
  std::vector<Row> rows_;
};

/// The length of a full bar, in eighths of a character.
constexpr std::uint64_t kBarEighths = std::uint64_t{16} * 8;

/// Draws a bar of a chart, whose length is given in eighths of a character.
std::string bar(std::uint64_t eighths) {
  std::string text;
  for (; eighths >= 8; eighths -= 8) text += "█";
  return eighths == 0 ? text
                      : text.append(std::string_view("▏▎▍▌▋▊▉").substr((eighths - 1) * 3, 3));
}

Table::Table(std::vector<std::string> heading) { add(std::move(heading), 0); }

void Table::add(std::vector<std::string> cells, std::uint64_t weight, std::string remark) {
  assert(rows_.empty() || cells.size() == rows_.front().cells.size());
  rows_.push_back({std::move(cells), weight, std::move(remark)});
}

std::string Table::text(bool bars) const {
  if (rows_.size() == 1) return "";
  std::vector<std::size_t> widths(rows_.front().cells.size());
  std::uint64_t heaviest = 1;
  for (const Row& row : rows_) {
    for (std::size_t i = 0; i < widths.size(); ++i)
      widths[i] = std::max(widths[i], display_width(row.cells[i]));
    heaviest = std::max(heaviest, row.weight);
    bars = bars && row.remark.empty();
  }
  std::string text = "\n";
  for (const Row& row : rows_) {
    text += padded(row.cells[0], widths[0]);
    for (std::size_t i = 1; i < widths.size(); ++i)
      text.append(2 + widths[i] - display_width(row.cells[i]), ' ').append(row.cells[i]);
    if (!row.remark.empty()) text.append("  ").append(row.remark);
    if (bars && row.weight > 0)
      text += "  " + bar(std::max<std::uint64_t>(1, row.weight * kBarEighths / heaviest));
    text += '\n';
  }
  return text;
}

using Cells = std::vector<std::string>;

constexpr std::array kResults{Result::kRedWins, Result::kDraw, Result::kBlackWins,
                              Result::kUnknown};

class StatisticsTables {
 public:
  StatisticsTables(const Statistics& statistics, bool bars, Language language)
      : statistics_(statistics), bars_(bars), language_(language) {}

  [[nodiscard]] std::string text() const {
    const Statistics& all = statistics_;
    std::string text = say(msg::kTotals(msg::kCountOfGames(all.total.games), all.sound,
                                        msg::kCountOfPlies(all.total.plies))) +
                       '\n';
    if (all.plies_with_variations)
      text += say(msg::kWithVariations(msg::kCountOfPlies(*all.plies_with_variations))) + '\n';
    if (all.player) text += player_table(*all.player);
    if (all.grouped_by)
      text += all.grouping == Grouping::kByKey ? group_table(printable(*all.grouped_by), all.groups)
                                               : standings_table();
    if (all.openings) text += group_table("ECCO", *all.openings);
    if (all.next) text += move_table(*all.next);
    if (all.grouped_by || all.openings || all.next) return text;
    return text + result_table() + ending_table() + fault_table(msg::kColumnError(), all.errors) +
           fault_table(msg::kColumnWarning(), all.warnings);
  }

 private:
  /// The message's text in the report's language.
  [[nodiscard]] std::string say(const Message& message) const { return message.text(language_); }

  [[nodiscard]] Cells performance_heading(std::string label) const {
    return {std::move(label),          say(msg::kColumnGames()),
            say(msg::kColumnWins()),   say(msg::kColumnPlayerDraws()),
            say(msg::kColumnLosses()), "*",
            say(msg::kColumnScore())};
  }

  static Cells performance_cells(std::string label, std::uint64_t games, const Performance& one) {
    return {std::move(label),       with_commas(games),      with_commas(one.wins),
            with_commas(one.draws), with_commas(one.losses), with_commas(one.unfinished),
            percent(score(one))};
  }

  [[nodiscard]] std::string player_table(const std::string& player) const {
    const Tally& total = statistics_.total;
    Table table(performance_heading(printable(shortened(player, 40))));
    const auto add = [&](const Message& label, const Performance& one) {
      table.add(performance_cells(say(label), games_in(one), one), games_in(one));
    };
    add(msg::kInAll(), player_overall(total));
    for (const Side side : kSides) add(msg::kAsSide(side), player_as(side, total));
    return table.text(bars_);
  }

  /// The sides that get columns of their own. There are none unless the player has played both
  /// sides, because the columns would only repeat the totals.
  [[nodiscard]] std::vector<Side> colours() const {
    const auto has_games = [&](Side side) {
      return games_in(player_as(side, statistics_.total)) > 0;
    };
    if (!std::all_of(kSides.begin(), kSides.end(), has_games)) return {};
    return {kSides.begin(), kSides.end()};
  }

  /// An empty table for results. If a player was chosen, the scores are that player's. Otherwise
  /// `other_score` is the heading of the score column.
  [[nodiscard]] Table score_table(std::string label, const Message& other_score) const {
    if (!statistics_.player) {
      return Table({std::move(label), say(msg::kColumnGames()), "1-0", say(msg::kColumnDraws()),
                    "0-1", "*", say(other_score)});
    }
    Cells heading = performance_heading(std::move(label));
    for (const Side side : colours())
      heading.insert(heading.end(), {say(msg::kAsSide(side)), say(msg::kColumnScore())});
    return Table(std::move(heading));
  }

  /// The cells of one row of a `score_table`. If no player was chosen, the score is that of
  /// `other_scorer`.
  [[nodiscard]] Cells score_cells(std::string label, const Tally& tally, Side other_scorer) const {
    if (!statistics_.player) {
      Cells cells{std::move(label), with_commas(tally.games)};
      for (const Result result : kResults) cells.push_back(with_commas(tally.results[ix(result)]));
      cells.push_back(percent(score(performance_of(other_scorer, tally.results))));
      return cells;
    }
    Cells cells = performance_cells(std::move(label), tally.games, player_overall(tally));
    for (const Side side : colours()) {
      const Performance one = player_as(side, tally);
      cells.insert(cells.end(),
                   {games_in(one) == 0 ? "-" : say(wins_draws_losses(one)), percent(score(one))});
    }
    return cells;
  }

  [[nodiscard]] std::string group_table(std::string label, const std::vector<Group>& groups) const {
    Table table = score_table(std::move(label), msg::kColumnRedScore());
    for (const Group& group : groups) {
      std::string value =
          group.value.empty() ? say(msg::kNoValue()) : printable(shortened(group.value, 40));
      table.add(score_cells(std::move(value), group.tally, Side::kRed), group.tally.games,
                printable(group.variation.empty() ? group.opening
                                                  : group.opening + " / " + group.variation));
    }
    return table.text(bars_);
  }

  /// The players or the opponents by points. In a crosstable the rows are numbered, and each has a
  /// column under its number.
  [[nodiscard]] std::string standings_table() const {
    const std::vector<Group>& rows = statistics_.groups;
    const bool is_ranked = statistics_.grouping != Grouping::kByOpponent;
    const std::size_t columns = statistics_.grouping == Grouping::kCrosstable ? rows.size() : 0;
    const auto rank_and_points = [&](Cells cells, std::string rank, std::string total) {
      cells.insert(cells.begin() + 1, std::move(total));
      if (is_ranked) cells.insert(cells.begin() + 1, std::move(rank));
      return cells;
    };
    Cells heading = rank_and_points(
        performance_heading(say(is_ranked ? msg::kColumnPlayer() : msg::kColumnOpponent())),
        say(msg::kColumnRank()), say(msg::kColumnPoints()));
    for (std::size_t column = 0; column < columns; ++column)
      heading.push_back(std::to_string(column + 1));
    Table table(std::move(heading));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Group& row = rows[i];
      const Performance overall = player_overall(row.tally);
      std::string label =
          columns > 0 ? fmt::format("{:>{}} ", i + 1, std::to_string(columns).size()) : "";
      label += row.value.empty() ? say(msg::kNoValue()) : printable(shortened(row.value, 40));
      Cells cells = rank_and_points(performance_cells(std::move(label), row.tally.games, overall),
                                    row.rank == 0 ? "-" : std::to_string(row.rank),
                                    with_commas(points(overall)));
      for (std::size_t column = 0; column < columns; ++column) {
        const std::string cell = crosstable_cell(row, column);
        cells.push_back(column == i ? "x" : cell.empty() ? "." : cell);
      }
      table.add(std::move(cells), points(overall));
    }
    return table.text(bars_ && columns == 0);
  }

  [[nodiscard]] std::string move_table(const std::vector<Continuation>& moves) const {
    // Indentation stops at this depth. Beyond it, only the move number shows where a move belongs.
    constexpr std::size_t kDeepestIndent = 20;
    Table table = score_table(say(msg::kColumnMove()), msg::kColumnMoverScore());
    for (const Continuation& move : moves) {
      std::string label = move.text;
      if (statistics_.next_is_tree) {
        label = fmt::format("{:{}}{}{} {}", "", 2 * std::min(move.depth - 1, kDeepestIndent),
                            move.move_number, move.side == Side::kRed ? "." : "...", move.text);
      }
      table.add(score_cells(std::move(label), move.tally, move.side), move.tally.games);
    }
    return table.text(bars_);
  }

  /// An empty table whose columns are a label, a number of games, and their share of all games.
  [[nodiscard]] Table share_table(const Message& label) const {
    return Table({say(label), say(msg::kColumnGames()), say(msg::kColumnShare())});
  }

  void add_share(Table& table, std::string_view label, std::uint64_t count) const {
    const auto games = static_cast<double>(statistics_.total.games);
    table.add({std::string(label), with_commas(count),
               games == 0 ? "-" : percent(static_cast<double>(count) / games)},
              count);
  }

  [[nodiscard]] std::string result_table() const {
    Table table = share_table(msg::kColumnResult());
    for (const Result result :
         {Result::kUnknown, Result::kRedWins, Result::kBlackWins, Result::kDraw})
      add_share(table, name(result), statistics_.total.results[ix(result)]);
    return table.text(bars_);
  }

  [[nodiscard]] std::string ending_table() const {
    Table table = statistics_.player
                      ? score_table(say(msg::kColumnEnding()), msg::kColumnRedScore())
                      : share_table(msg::kColumnEnding());
    for (const auto& [reason, tally] : statistics_.endings) {
      std::string label = say(msg::kReasonLabel(reason));
      if (statistics_.player) {
        table.add(score_cells(std::move(label), tally, Side::kRed), tally.games);
      } else {
        add_share(table, label, tally.games);
      }
    }
    return table.text(bars_);
  }

  [[nodiscard]] std::string fault_table(const Message& label,
                                        const std::map<Code, std::uint64_t>& counts) const {
    Table table = share_table(label);
    for (const auto& [code, count] : counts) add_share(table, name(code), count);
    return table.text(bars_);
  }

  const Statistics& statistics_;
  bool bars_;
  Language language_;
};

std::uint64_t count_of(std::uint64_t count) { return count; }
std::uint64_t count_of(const Tally& tally) { return tally.games; }

template <class Key, class Count>
std::string counts_json(const std::map<Key, Count>& counts) {
  std::string text;
  for (const auto& [key, count] : counts)
    text += fmt::format(R"({}"{}": {})", text.empty() ? "" : ", ", name(key), count_of(count));
  return '{' + text + '}';
}

std::string score_json(const Performance& performance) {
  const std::optional<double> share = score(performance);
  return share ? fmt::format("{:.4f}", *share) : "null";
}

/// The performance as JSON members, without braces around them.
std::string performance_members(const Performance& one) {
  return fmt::format(
      R"("wins": {}, "draws": {}, "losses": {}, "unfinished": {}, "games": {}, "score": {})",
      one.wins, one.draws, one.losses, one.unfinished, games_in(one), score_json(one));
}

/// The tally as JSON members, without braces around them. `with_player` adds the chosen player's
/// results.
std::string tally_members(const Tally& tally, bool with_player) {
  std::map<Result, std::uint64_t> results;
  for (std::size_t i = 0; i < tally.results.size(); ++i)
    results[static_cast<Result>(i)] = tally.results[i];
  std::string text = fmt::format(R"("games": {}, "plies": {}, "results": {})", tally.games,
                                 tally.plies, counts_json(results));
  if (!with_player) return text;
  return text + fmt::format(R"(, "player": {{{}, "red": {{{}}}, "black": {{{}}}}})",
                            performance_members(player_overall(tally)),
                            performance_members(player_as(Side::kRed, tally)),
                            performance_members(player_as(Side::kBlack, tally)));
}

/// Begins the next object of an open JSON array.
void open_object(std::string& list) { list += list.back() == '[' ? "{" : ", {"; }

std::string groups_json(const std::vector<Group>& groups, bool are_openings, bool with_player) {
  std::string text = "[";
  for (const Group& group : groups) {
    open_object(text);
    append_json(text.append(are_openings ? R"("ecco": )" : R"("value": )"), group.value);
    if (are_openings) {
      append_json(text.append(R"(, "opening": )"), group.opening);
      append_json(text.append(R"(, "variation": )"), group.variation);
    }
    text.append(", ").append(tally_members(group.tally, with_player)).append("}");
  }
  return text + ']';
}

/// The rows of standings. Each has the results of its own player, or of the chosen player against
/// it.
std::string standings_json(const Statistics& statistics) {
  std::string text = "[";
  for (const Group& row : statistics.groups) {
    open_object(text);
    append_json(text.append(R"("value": )"), row.value);
    if (statistics.grouping != Grouping::kByOpponent)
      text += fmt::format(R"(, "rank": {})", row.rank == 0 ? "null" : std::to_string(row.rank));
    text += fmt::format(R"(, "points": {}, {})", points(player_overall(row.tally)),
                        tally_members(row.tally, true));
    if (statistics.grouping == Grouping::kCrosstable) {
      text += R"(, "against": [)";
      for (const auto& [column, performance] : row.against) {
        open_object(text);
        append_json(text.append(R"("value": )"), statistics.groups[column].value);
        text += fmt::format(R"(, "points": {}, {}}})", points(performance),
                            performance_members(performance));
      }
      text += ']';
    }
    text += '}';
  }
  return text + ']';
}

/// Converts moves in preorder to a JSON list. If `is_tree`, each move has its replies in "next".
std::string moves_json(const std::vector<Continuation>& moves, bool is_tree, bool with_player) {
  std::string text = "[";
  std::size_t open_moves = 0;
  const auto close_down_to = [&](std::size_t depth) {
    for (; open_moves > depth; --open_moves) text += is_tree ? "]}" : "}";
  };
  for (const Continuation& move : moves) {
    close_down_to(move.depth - 1);
    open_object(text);
    text += fmt::format(R"("move": "{}", "uci": "{}", {}, "score": {}{})", move.text,
                        name(move.move), tally_members(move.tally, with_player),
                        score_json(performance_of(move.side, move.tally.results)),
                        is_tree ? R"(, "next": [)" : "");
    ++open_moves;
  }
  close_down_to(0);
  return text + ']';
}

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

/// A game without moves from one of the start positions. Its Event tag is the opening tree's title,
/// and its comment counts the games that reach the position.
Game empty_tree(const Statistics& statistics, const std::vector<Position>& starts,
                std::size_t index, Language language) {
  const Position& start = starts[index];
  Game game;
  add_comment(
      game, kRoot,
      tally_note(statistics.start_tallies.at(index), statistics.player, start.side_to_move())
          .text(language));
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

std::string percent(std::optional<double> share) {
  return share ? fmt::format("{:.1f}%", *share * 100) : "-";
}

std::string crosstable_cell(const Group& row, std::size_t column) {
  const auto found = row.against.find(column);
  if (found == row.against.end()) return "";
  return score(found->second) ? std::to_string(points(found->second)) : "*";
}

Message wins_draws_losses(const Performance& performance) {
  return msg::kWinsDrawsLosses(performance.wins, performance.draws, performance.losses);
}

std::string statistics_text(const Statistics& statistics, bool bars, Language language) {
  return StatisticsTables(statistics, bars, language).text();
}

std::string statistics_json(const Statistics& statistics) {
  const bool with_player = statistics.player.has_value();
  std::string text =
      fmt::format(R"({{{}, "sound": {}, "endings": {}, "faults": {}, "warnings": {})",
                  tally_members(statistics.total, with_player), statistics.sound,
                  counts_json(statistics.endings), counts_json(statistics.errors),
                  counts_json(statistics.warnings));
  if (statistics.plies_with_variations)
    text += fmt::format(R"(, "plies_with_variations": {})", *statistics.plies_with_variations);
  if (statistics.grouped_by) {
    text += R"(, "groups": )";
    text += statistics.grouping == Grouping::kByKey
                ? groups_json(statistics.groups, false, with_player)
                : standings_json(statistics);
  }
  if (statistics.openings)
    text += R"(, "openings": )" + groups_json(*statistics.openings, true, with_player);
  if (statistics.next) {
    std::uint64_t at_start = 0;
    for (const Tally& tally : statistics.start_tallies) at_start += tally.games;
    text += fmt::format(R"(, "games_at_start": {}, "next": {})", at_start,
                        moves_json(*statistics.next, statistics.next_is_tree, with_player));
  }
  return text + "}\n";
}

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
      games.push_back(empty_tree(statistics, starts, move.start, language));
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
  if (games.empty()) games.push_back(empty_tree(statistics, starts, 0, language));
  return games;
}

}  // namespace xiangqi
