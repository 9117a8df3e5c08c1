// What `stats` prints.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/statistics.hpp"

namespace xiangqi {

[[nodiscard]] std::string statistics_text(const Statistics& statistics, bool bars,
                                          Language language = Language::kEnglish);
[[nodiscard]] std::string statistics_json(const Statistics& statistics);
/// A game without moves, whose comment has a line for each opening.
[[nodiscard]] Game openings_as_game(const Statistics& statistics, Language language);
/// The tree as a game for each start, with the counts as comments. There is always one.
[[nodiscard]] std::vector<Game> tree_as_games(const Statistics& statistics,
                                              const std::vector<Position>& starts,
                                              Language language);

/// "62.5%", or "-".
[[nodiscard]] std::string percent(std::optional<double> share);
/// "+2 =1 -1"
[[nodiscard]] std::string wins_draws_losses(const Performance& performance);

}  // namespace xiangqi
