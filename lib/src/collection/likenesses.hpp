// Help with cleaning what `merge` left apart: names that are probably misspelt, and games that are
// nearly copies. Nothing here changes a game.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "xiangqi/merging.hpp"

namespace xiangqi {

/// Fetches a record by its index.
using GameLoader = std::function<Game(std::size_t)>;

/// Finds pairs among the given records that have the same two players and nearly the same main
/// line, where neither line is the start of the other.
[[nodiscard]] std::vector<NearPair> find_near_copies(std::span<const std::size_t> records,
                                                     const GameLoader& load);

/// Suggests spellings from the pairs that were kept apart by one name that looks like the other.
/// The spellings are counted in `games`, which must include the records of those pairs.
[[nodiscard]] std::vector<NameSuggestion> suggest_names(std::span<const ApartPair> apart,
                                                        std::span<const std::size_t> games,
                                                        const GameLoader& load);

}  // namespace xiangqi
