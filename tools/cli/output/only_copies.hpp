// Finding games that would be gone if a file were replaced.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/inputs.hpp"

namespace xiangqi::cli {

/// Where other copies are looked for, and what counts as one.
struct CopySearch {
  InputOptions inputs;  ///< Its paths can all be read once more.
  std::optional<Notation> input_notation;
  std::optional<std::string> new_output;
  bool details = true;   ///< A copy must have the tags, the result and the annotations too.
  bool mirrors = false;  ///< The run reflects games, so a reflection is a copy.
  int threads = 1;
};

/// For each file, the number of a game in it that has no other copy. That is 0 for a part that
/// cannot be read, and so may be any game.
[[nodiscard]] std::vector<std::optional<std::uint64_t>> find_only_copies(
    const std::vector<std::string>& files, const CopySearch& search);

/// Whether the file holds a game, or a part that cannot be read.
[[nodiscard]] bool may_hold_games(const std::string& file);

}  // namespace xiangqi::cli
