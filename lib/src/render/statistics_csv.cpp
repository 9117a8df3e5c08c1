// The tables of `stats` as CSV. The headings are the same in every language, and numbers are plain.
#include <string>
#include <vector>

#include <fmt/format.h>

#include "messages/names.hpp"
#include "render/statistics.hpp"
#include "text/spreadsheet.hpp"
#include "text/utf8.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {
namespace {

std::string plain_share(std::optional<double> share) {
  return share ? fmt::format("{:.4f}", *share) : "";
}

constexpr std::string_view kPerformanceHeading = "games,wins,draws,losses,unfinished,score";

std::string performance_row(const Performance& one) {
  return fmt::format("{},{},{},{},{},{}", games_in(one), one.wins, one.draws, one.losses,
                     one.unfinished, plain_share(score(one)));
}

/// The heading of `player_row`.
std::string player_heading() {
  std::string heading(kPerformanceHeading);
  for (const std::string side : {",as_red_", ",as_black_"})
    heading += side + replaced(kPerformanceHeading, ",", side);
  return heading;
}

/// A player's results in all, as Red and as Black.
std::string player_row(const Tally& tally) {
  return fmt::format("{},{},{}", performance_row(player_overall(tally)),
                     performance_row(player_as(Side::kRed, tally)),
                     performance_row(player_as(Side::kBlack, tally)));
}

class CsvTables {
 public:
  CsvTables(const Statistics& statistics, bool for_excel)
      : statistics_(statistics), for_excel_(for_excel) {}

  [[nodiscard]] std::string text() && {
    const Statistics& all = statistics_;
    if (all.grouped_by)
      all.grouping == Grouping::kByKey ? add_groups(*all.grouped_by) : add_standings();
    if (all.openings) add_openings(*all.openings);
    if (all.next) add_moves(*all.next);
    if (text_.empty() && all.player) add_player();
    if (!all.grouped_by && !all.openings && !all.next) add_totals();
    // Without a byte order mark, Excel takes a file for the system's old encoding.
    return for_excel_ ? std::string(kByteOrderMark) + text_ : text_;
  }

 private:
  [[nodiscard]] std::string cell(std::string_view value) const {
    return spreadsheet_cell(printable(value), for_excel_);
  }
  void begin_table(std::string_view heading) {
    text_.append(text_.empty() ? "" : "\n").append(heading) += '\n';
  }
  template <class... Cells>
  void add_row(const Cells&... cells) {
    ((text_ += fmt::format("{},", cells)), ...);
    text_.back() = '\n';
  }

  /// The heading of `results`. `scorer` says whose score it has if no player was chosen.
  [[nodiscard]] std::string results_heading(std::string_view scorer) const {
    return statistics_.player
               ? player_heading()
               : fmt::format("games,red_wins,draws,black_wins,unfinished,{}_score", scorer);
  }
  [[nodiscard]] std::string results(const Tally& tally, Side scorer) const {
    if (statistics_.player) return player_row(tally);
    const Performance red = performance_of(Side::kRed, tally.results);
    return fmt::format("{},{},{},{},{},{}", tally.games, red.wins, red.draws, red.losses,
                       red.unfinished, plain_share(score(performance_of(scorer, tally.results))));
  }

  void add_groups(std::string_view key) {
    begin_table(cell(key) + ',' + results_heading("red"));
    for (const Group& group : statistics_.groups)
      add_row(cell(group.value), results(group.tally, Side::kRed));
  }

  void add_standings() {
    const std::vector<Group>& rows = statistics_.groups;
    const bool is_ranked = statistics_.grouping != Grouping::kByOpponent;
    const std::size_t columns = statistics_.grouping == Grouping::kCrosstable ? rows.size() : 0;
    std::string heading = is_ranked ? "rank,player,points," : "opponent,points,";
    heading += columns > 0 ? std::string(kPerformanceHeading) : player_heading();
    for (std::size_t column = 0; column < columns; ++column)
      heading.append(",").append(cell(rows[column].value));
    begin_table(heading);
    for (const Group& row : rows) {
      const Performance overall = player_overall(row.tally);
      std::string rest = columns > 0 ? performance_row(overall) : player_row(row.tally);
      for (std::size_t column = 0; column < columns; ++column)
        rest.append(",").append(crosstable_cell(row, column));
      if (is_ranked) text_.append(row.rank == 0 ? "" : std::to_string(row.rank)) += ',';
      add_row(cell(row.value), points(overall), rest);
    }
  }

  void add_openings(const std::vector<Group>& openings) {
    begin_table("ecco,opening,variation," + results_heading("red"));
    for (const Group& group : openings)
      add_row(cell(group.value), cell(group.opening), cell(group.variation),
              results(group.tally, Side::kRed));
  }

  /// Each row has the whole line to its move, so that the table may be sorted in a spreadsheet.
  void add_moves(const std::vector<Continuation>& moves) {
    begin_table("line,depth,move,uci," + results_heading("mover"));
    std::vector<std::string> lines{""};
    for (const Continuation& move : moves) {
      lines.resize(move.depth);
      lines.push_back(move.depth == 1 ? move.text : lines.back() + ' ' + move.text);
      add_row(cell(lines.back()), move.depth, cell(move.text), name(move.move),
              results(move.tally, move.side));
    }
  }

  void add_player() {
    begin_table("ending," + player_heading());
    add_row("all", player_row(statistics_.total));
    for (const auto& [reason, tally] : statistics_.endings)
      add_row(name(reason), player_row(tally));
  }

  void add_totals() {
    const Tally& total = statistics_.total;
    const auto add = [&](std::string_view table, std::string_view value, std::uint64_t count) {
      const double share = static_cast<double>(count) / static_cast<double>(total.games);
      add_row(table, cell(value), count, total.games == 0 ? "" : plain_share(share));
    };
    begin_table("table,value,games,share");
    add("total", "all", total.games);
    add("total", "sound", statistics_.sound);
    for (std::size_t i = 0; i < total.results.size(); ++i)
      add("result", name(static_cast<Result>(i)), total.results[i]);
    for (const auto& [reason, tally] : statistics_.endings)
      add("ending", name(reason), tally.games);
    for (const auto& [code, count] : statistics_.errors) add("error", name(code), count);
    for (const auto& [code, count] : statistics_.warnings) add("warning", name(code), count);
  }

  const Statistics& statistics_;
  bool for_excel_;
  std::string text_;
};

}  // namespace

std::string statistics_csv(const Statistics& statistics, bool for_excel) {
  return CsvTables(statistics, for_excel).text();
}

}  // namespace xiangqi
