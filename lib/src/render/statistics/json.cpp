#include <fmt/format.h>

#include "messages/names.hpp"
#include "render/statistics/tables.hpp"
#include "text/display.hpp"

namespace xiangqi {
namespace {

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

std::string performance_members(const Performance& one) {
  return fmt::format(
      R"("wins": {}, "draws": {}, "losses": {}, "unfinished": {}, "games": {}, "score": {})",
      one.wins, one.draws, one.losses, one.unfinished, games_in(one), score_json(one));
}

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

}  // namespace

std::string statistics_json(const Statistics& statistics) {
  const bool with_player = statistics.player.has_value();
  std::string text =
      fmt::format(R"({{{}, "sound": {}, "endings": {}, "faults": {}, "warnings": {})",
                  tally_members(statistics.total, with_player), statistics.sound,
                  counts_json(statistics.endings), counts_json(statistics.errors),
                  counts_json(statistics.warnings));
  if (statistics.plies_with_variations)
    text += fmt::format(R"(, "plies_with_variations": {})", *statistics.plies_with_variations);
  if (statistics.grouped_by)
    text += R"(, "groups": )" + groups_json(statistics.groups, false, with_player);
  if (statistics.openings)
    text += R"(, "openings": )" + groups_json(*statistics.openings, true, with_player);
  if (statistics.next)
    text += R"(, "next": )" + moves_json(*statistics.next, statistics.next_is_tree, with_player);
  return text + "}\n";
}

}  // namespace xiangqi
