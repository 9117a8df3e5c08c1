#include "search/statistics.hpp"

#include <algorithm>

namespace xiangqi {

std::vector<Group> commonest_first(const std::map<std::string, Tally>& groups,
                                   std::uint64_t min_games) {
  std::vector<Group> sorted;
  for (const auto& [value, tally] : groups) {
    if (tally.games >= min_games) sorted.push_back({value, tally});
  }
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Group& a, const Group& b) { return a.tally.games > b.tally.games; });
  return sorted;
}

}  // namespace xiangqi
