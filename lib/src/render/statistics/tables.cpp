#include "render/statistics/tables.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "messages/catalogue/statistics.hpp"
#include "render/statistics/table.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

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
    if (all.grouped_by) text += group_table(printable(*all.grouped_by), all.groups);
    if (all.openings) text += group_table("ECCO", *all.openings);
    if (all.next) text += move_table(*all.next);
    if (all.grouped_by || all.openings || all.next) return text;
    return text + result_table() + ending_table() + fault_table(msg::kColumnError(), all.errors) +
           fault_table(msg::kColumnWarning(), all.warnings);
  }

 private:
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
                   {games_in(one) == 0 ? "-" : wins_draws_losses(one), percent(score(one))});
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

}  // namespace

std::string percent(std::optional<double> share) {
  return share ? fmt::format("{:.1f}%", *share * 100) : "-";
}

std::string wins_draws_losses(const Performance& performance) {
  return fmt::format("+{} ={} -{}", performance.wins, performance.draws, performance.losses);
}

std::string statistics_text(const Statistics& statistics, bool bars, Language language) {
  return StatisticsTables(statistics, bars, language).text();
}

}  // namespace xiangqi
