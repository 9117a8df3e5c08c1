// Finding the games that would be lost if a file were replaced.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/format.hpp"

namespace xiangqi {

/// A game of the old file.
struct LostGame {
  std::uint64_t number = 0;  ///< From 1. 0 stands for a part that cannot be read, as in a cut file.
  std::string name{};        ///< Its players, or else its title or event; it may be empty.
};

/// The file's first game of at least `least_plies`. A broken game counts, whatever its length.
[[nodiscard]] std::optional<LostGame> first_game_in(const std::string& path, int least_plies = 0);

/// The first game of the old file whose start position and main line are not in the new file.
/// `written_as` is the new file's format, or null if it is a report or a picture.
[[nodiscard]] std::optional<LostGame> first_lost_game(const std::string& old_path,
                                                      const std::string& new_path,
                                                      const Format* written_as, int threads);

}  // namespace xiangqi
