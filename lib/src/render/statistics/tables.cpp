#include "render/statistics/tables.hpp"

#include <algorithm>
#include <type_traits>
#include <vector>

#include <fmt/format.h>

#include "messages/catalogue/reports.hpp"
#include "rules/geometry.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::array kResults{Result::kRedWins, Result::kDraw, Result::kBlackWins,
                              Result::kUnknown};

/// A label on the left, numbers to the right, and a bar for each row's weight.
class Table {
 public:
  explicit Table(std::vector<std::string> heading) { add(std::move(heading), 0); }

  void add(std::vector<std::string> cells, std::uint64_t weight) {
    rows_.push_back({std::move(cells), weight});
  }

  [[nodiscard]] std::string text(bool bars) const {
    if (rows_.size() == 1) return "";
    std::vector<std::size_t> widths(rows_.front().cells.size());
    std::uint64_t heaviest = 1;
    for (const Row& row : rows_) {
      for (std::size_t i = 0; i < widths.size(); ++i)
        widths[i] = std::max(widths[i], display_width(row.cells[i]));
      heaviest = std::max(heaviest, row.weight);
    }
    std::string text = "\n";
    for (const Row& row : rows_) {
      text += padded(row.cells[0], widths[0]);
      for (std::size_t i = 1; i < widths.size(); ++i)
        text.append(2 + widths[i] - display_width(row.cells[i]), ' ').append(row.cells[i]);
      if (bars && row.weight > 0)
        text += "  " + bar(std::max<std::uint64_t>(1, row.weight * kBarEighths / heaviest));
      text += '\n';
    }
    return text;
  }

 private:
  static constexpr std::uint64_t kBarEighths = std::uint64_t{16} * 8;
  struct Row {
    std::vector<std::string> cells;
    std::uint64_t weight;
  };

  static std::string bar(std::uint64_t eighths) {
    std::string text;
    for (; eighths >= 8; eighths -= 8) text += "█";
    return eighths == 0 ? text
                        : text.append(std::string_view("▏▎▍▌▋▊▉").substr((eighths - 1) * 3, 3));
  }

  std::vector<Row> rows_;
};

std::string percent(std::optional<double> share) {
  return share ? fmt::format("{:.1f}%", *share * 100) : "-";
}

const Tally& tally_of(const Tally& tally) { return tally; }
const Tally& tally_of(const Continuation& continuation) { return continuation.tally; }

template <class Value>
std::vector<const std::pair<const std::string, Value>*> by_games(
    const std::map<std::string, Value>& entries) {
  std::vector<const std::pair<const std::string, Value>*> sorted;
  sorted.reserve(entries.size());
  for (const auto& entry : entries) sorted.push_back(&entry);
  std::stable_sort(sorted.begin(), sorted.end(), [](const auto* a, const auto* b) {
    return tally_of(a->second).games > tally_of(b->second).games;
  });
  return sorted;
}

Table score_table(std::string label, const Message& score, Language language) {
  return Table({std::move(label), msg::kColumnGames().text(language), "1-0",
                msg::kColumnDraws().text(language), "0-1", "*", score.text(language)});
}

void add_scores(Table& table, std::string label, const Tally& tally, Side side) {
  std::vector<std::string> cells{std::move(label), with_commas(tally.games)};
  for (const Result result : kResults) cells.push_back(with_commas(tally.results[ix(result)]));
  cells.push_back(percent(score(tally, side)));
  table.add(std::move(cells), tally.games);
}

template <class Key>
std::string count_table(const Message& label, const std::map<Key, std::uint64_t>& counts,
                        std::uint64_t games, bool bars, Language language) {
  Table table({label.text(language), msg::kColumnGames().text(language),
               msg::kColumnShare().text(language)});
  for (const auto& [key, count] : counts) {
    const std::string share =
        games == 0 ? "-" : percent(static_cast<double>(count) / static_cast<double>(games));
    std::string row(name(key));
    if constexpr (std::is_same_v<Key, Reason>) row = msg::kReasonLabel(key).text(language);
    table.add({std::move(row), with_commas(count), share}, count);
  }
  return table.text(bars);
}

std::map<Result, std::uint64_t> results_of(const Tally& tally) {
  std::map<Result, std::uint64_t> counts;
  for (const Result result : kResults) counts[result] = tally.results[ix(result)];
  return counts;
}

template <class Key>
std::string counts_json(const std::map<Key, std::uint64_t>& counts) {
  std::string text;
  for (const auto& [key, count] : counts)
    text += fmt::format(R"({}"{}": {})", text.empty() ? "" : ", ", name(key), count);
  return '{' + text + '}';
}

std::string tally_json(const Tally& tally) {
  return fmt::format(R"("games": {}, "plies": {}, "results": {})", tally.games, tally.plies,
                     counts_json(results_of(tally)));
}

}  // namespace

std::string statistics_text(const Statistics& statistics, bool bars, Language language) {
  const std::uint64_t games = statistics.total.games;
  std::string text = msg::kTotals(msg::kCountOfGames(games), statistics.sound,
                                  msg::kCountOfPlies(statistics.total.plies))
                         .text(language) +
                     '\n';
  if (statistics.grouped_by) {
    Table table = score_table(printable(*statistics.grouped_by), msg::kColumnRedScore(), language);
    for (const auto* group : by_games(statistics.groups)) {
      add_scores(table,
                 group->first.empty() ? msg::kNoValue().text(language)
                                      : printable(shortened(group->first, 40)),
                 group->second, Side::kRed);
    }
    text += table.text(bars);
  }
  if (statistics.next) {
    Table table =
        score_table(msg::kColumnMove().text(language), msg::kColumnMoverScore(), language);
    for (const auto* move : by_games(*statistics.next))
      add_scores(table, move->second.text, move->second.tally, move->second.side);
    text += table.text(bars);
  }
  if (statistics.grouped_by || statistics.next) return text;
  return text +
         count_table(msg::kColumnResult(), results_of(statistics.total), games, bars, language) +
         count_table(msg::kColumnEnding(), statistics.endings, games, bars, language) +
         count_table(msg::kColumnError(), statistics.errors, games, bars, language) +
         count_table(msg::kColumnWarning(), statistics.warnings, games, bars, language);
}

std::string statistics_json(const Statistics& statistics) {
  std::string text =
      fmt::format(R"({{{}, "sound": {}, "endings": {}, "faults": {}, "warnings": {})",
                  tally_json(statistics.total), statistics.sound, counts_json(statistics.endings),
                  counts_json(statistics.errors), counts_json(statistics.warnings));
  if (statistics.grouped_by) {
    text += R"(, "groups": [)";
    for (const auto* group : by_games(statistics.groups)) {
      append_json(text.append(text.back() == '[' ? "" : ", ").append(R"({"value": )"),
                  group->first);
      text += ", " + tally_json(group->second) + '}';
    }
    text += ']';
  }
  if (statistics.next) {
    text += R"(, "next": [)";
    for (const auto* entry : by_games(*statistics.next)) {
      const Continuation& move = entry->second;
      const std::optional<double> share = score(move.tally, move.side);
      text += fmt::format(R"({}{{"move": "{}", "uci": "{}", {}, "score": {}}})",
                          text.back() == '[' ? "" : ", ", move.text, entry->first,
                          tally_json(move.tally), share ? fmt::format("{:.4f}", *share) : "null");
    }
    text += ']';
  }
  return text + "}\n";
}

}  // namespace xiangqi
