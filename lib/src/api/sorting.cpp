#include "xiangqi/sorting.hpp"

#include <algorithm>
#include <utility>

#include "collection/keys.hpp"
#include "game/replay_stamp.hpp"
#include "text/strings.hpp"

namespace xiangqi {

std::string key_value(const Game& game, std::string_view key) {
  check_values(game);
  const std::string value = value_of_key(game, key);
  return is_placeholder(value) ? "" : std::string(trim(value));
}

bool append_sort_key(std::string& bytes, const Game& game, std::string_view key, bool reverse) {
  check_values(game);
  const std::string value = value_of_key(game, key);
  append_value_sort_key(bytes, key, value, reverse);
  // The result "*" sorts with the games that have no value, but it still counts as a value.
  return !is_placeholder(value) || value == "*";
}

void sort_games(std::vector<Game>& games, const std::vector<std::string>& keys, bool reverse) {
  std::vector<std::pair<std::string, std::size_t>> ranks(games.size());
  for (std::size_t i = 0; i < games.size(); ++i) {
    for (const std::string& key : keys) append_sort_key(ranks[i].first, games[i], key, reverse);
    ranks[i].second = i;
  }
  std::sort(ranks.begin(), ranks.end());
  std::vector<Game> sorted;
  sorted.reserve(games.size());
  for (const auto& [rank, index] : ranks) sorted.push_back(std::move(games[index]));
  games = std::move(sorted);
}

}  // namespace xiangqi
