// Formatting the results of `stats` as text tables, as JSON, as CSV, or as annotated games.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/statistics.hpp"

namespace xiangqi {

[[nodiscard]] std::string statistics_text(const Statistics& statistics, bool bars,
                                          Language language = Language::kEnglish);
[[nodiscard]] std::string statistics_json(const Statistics& statistics);
[[nodiscard]] std::string statistics_csv(const Statistics& statistics, bool for_excel);
/// The statistics of openings as a game without moves, whose comment has a line for each opening.
[[nodiscard]] Game openings_as_game(const Statistics& statistics, Language language);
/// The opening tree as games, one for each start position that has moves, with the counts as
/// comments. At least one game is always returned.
[[nodiscard]] std::vector<Game> tree_as_games(const Statistics& statistics,
                                              const std::vector<Position>& starts,
                                              Language language);

/// A cell of a crosstable: the points, or "*" if no game was finished, or nothing if none was
/// played.
[[nodiscard]] std::string crosstable_cell(const Group& row, std::size_t column);
/// Formats a share from 0 to 1 like "62.5%", or as "-" if there is none.
[[nodiscard]] std::string percent(std::optional<double> share);
/// Words wins, draws and losses like "+2 =1 -1", or "2胜1和1负" in Chinese.
[[nodiscard]] Message wins_draws_losses(const Performance& performance);

}  // namespace xiangqi
