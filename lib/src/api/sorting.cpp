#include "xiangqi/sorting.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "api/vetted_game.hpp"
#include "collection/keys.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {

std::string key_value(const Game& game, std::string_view key) {
  const auto is_text = [](const Tag& entry) { return is_utf8(entry.value); };
  if (!is_named(game.result) || !std::all_of(game.tags.begin(), game.tags.end(), is_text))
    throw std::invalid_argument(
        "the game has a result that does not exist, or a tag that is not UTF-8");
  const std::string value = value_of_key(game, key);
  return says_nothing(value) ? "" : std::string(trim(value));
}

void sort_games(std::vector<Game>& games, const std::vector<std::string>& keys, bool reverse) {
  std::vector<std::pair<std::string, std::size_t>> ranks(games.size());
  for (std::size_t i = 0; i < games.size(); ++i) {
    for (const std::string& key : keys)
      append_rank(ranks[i].first, key, key_value(games[i], key), reverse);
    ranks[i].second = i;
  }
  std::sort(ranks.begin(), ranks.end());
  std::vector<Game> sorted;
  sorted.reserve(games.size());
  for (const auto& [rank, index] : ranks) sorted.push_back(std::move(games[index]));
  games = std::move(sorted);
}

}  // namespace xiangqi
