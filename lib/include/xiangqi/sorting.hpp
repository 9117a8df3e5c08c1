// Sorting and grouping games, as `xiangqi sort` and `xiangqi split` do. A key is a tag's name in
// any case, "year", "plies" or "folder". These functions throw `std::invalid_argument` for a result
// that does not exist, and for a value that is not UTF-8.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// The value by which `split` groups a game. It is empty if the game has no value, or only a
/// placeholder such as "?".
[[nodiscard]] std::string key_value(const Game& game, std::string_view key);

/// Appends the game's sort key for `key`. Comparing these bytes as strings gives the order of
/// `sort_games`, so a job can sort any number of games without holding them in memory. Returns
/// false if the game has no value for the key.
bool append_sort_key(std::string& bytes, const Game& game, std::string_view key,
                     bool reverse = false);

/// Sorts by the first key, then by the second, and so on. Dates and numbers are compared by their
/// meaning, games without a value come last even in reverse, and equal games keep their order. In a
/// library built without OpenCC, Chinese text throws `std::runtime_error`.
void sort_games(std::vector<Game>& games, const std::vector<std::string>& keys,
                bool reverse = false);

}  // namespace xiangqi
