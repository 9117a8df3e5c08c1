#include "cli/matched_names.hpp"

#include <algorithm>
#include <vector>

#include "cli/language.hpp"
#include "names/players.hpp"
#include "names/search_form.hpp"
#include "text/display.hpp"

namespace xiangqi::cli {

MatchedPlayer find_player(const Query& query, const Game& game) {
  const bool red = is_the_player(query, game, Side::kRed);
  if (red == is_the_player(query, game, Side::kBlack)) return {};
  const Side side = red ? Side::kRed : Side::kBlack;
  return {side, split_team(name_of_player(game, side)).name};
}

void MatchedNames::add(const MatchedPlayer& player) {
  if (!player.side) {
    ++on_both_sides_;
    return;
  }
  ++names_.try_emplace(search_form(player.name), Name{player.name}).first->second.games;
}

void MatchedNames::summarise(std::string& notes) const {
  if (on_both_sides_ > 0) {
    notes += tr_n(
                 "{count} game is not in the player's record, as both its players match; --side "
                 "chooses one",
                 "{count:commas} games are not in the player's record, as both their players "
                 "match; --side chooses one",
                 on_both_sides_) +
             '\n';
  }
  if (names_.size() < 2) return;
  constexpr std::size_t kMostShown = 5;
  std::vector<Name> names;
  names.reserve(names_.size());
  for (const auto& entry : names_) names.push_back(entry.second);
  std::stable_sort(names.begin(), names.end(),
                   [](const Name& a, const Name& b) { return a.games > b.games; });
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < std::min(names.size(), kMostShown); ++i) {
    shown.push_back(printable(shortened(names[i].as_written, 40))
                        .append(" (")
                        .append(std::to_string(names[i].games))
                        .append(")"));
  }
  if (names.size() > kMostShown) shown.emplace_back("…");
  notes += tr("--player matches {count:commas} names: {names:commas}", names.size(), shown) + '\n';
}

}  // namespace xiangqi::cli
