#include "search/standings.hpp"

#include <algorithm>
#include <tuple>

#include "names/players.hpp"

namespace xiangqi {

PlayerName::PlayerName(std::string_view tag_value)
    : form(player_form(tag_value)), written(form.empty() ? "" : split_team(tag_value).name) {}

void Standings::add(const PlayerName& player, const Outcome& outcome) {
  Row& row = rows_[player.form];
  add_game(row.tally, outcome);
  ++row.spellings[player.written];
}

void Standings::add_both(const std::array<PlayerName, 2>& players, Outcome outcome,
                         bool by_opponent) {
  for (const Side side : kSides) {
    outcome.player = side;
    add(players[ix(side)], outcome);
    if (by_opponent)
      add_game(rows_[players[ix(side)].form].against[players[ix(opponent(side))].form], outcome);
  }
}

std::vector<Group> Standings::ranked(std::uint64_t min_games) const {
  using Entry = std::pair<const std::string, Row>;
  std::vector<const Entry*> order;
  for (const Entry& entry : rows_) {
    if (entry.second.tally.games >= min_games) order.push_back(&entry);
  }
  const auto merit = [](const Entry* entry) {
    const Performance overall = player_overall(entry->second.tally);
    return std::tuple(!entry->first.empty(), points(overall), overall.wins);
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](const Entry* a, const Entry* b) { return merit(a) > merit(b); });
  std::map<std::string_view, std::size_t> places;
  for (const Entry* const entry : order) places.emplace(entry->first, places.size());

  std::vector<Group> groups;
  for (const Entry* const entry : order) {
    const auto& [form, row] = *entry;
    const auto commonest =
        std::max_element(row.spellings.begin(), row.spellings.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    Group group{commonest->first, row.tally};
    const bool is_tied = !groups.empty() && points(player_overall(groups.back().tally)) ==
                                                points(player_overall(row.tally));
    if (!form.empty()) group.rank = is_tied ? groups.back().rank : groups.size() + 1;
    for (const auto& [other, tally] : row.against) {
      if (const auto place = places.find(other); place != places.end())
        group.against[place->second] = player_overall(tally);
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace xiangqi
