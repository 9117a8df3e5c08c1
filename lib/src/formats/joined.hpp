// Files that were joined by cat. Each format's splitter takes its own part, and what follows is
// looked at afresh.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>

#include "formats/format.hpp"

namespace xiangqi {

struct SplitOptions {
  std::optional<Encoding> encoding;
  bool format_is_forced = false;  ///< The user named it, so no other is accepted.
  bool must_hold_game = true;
};
/// Splits a whole file that begins in the format.
[[nodiscard]] std::unique_ptr<Splitter> file_splitter(const Format& first,
                                                      const SplitOptions& options);

/// The size of the game that the bytes begin with; nothing if they stop short of it, or are
/// damaged.
using Measure = std::optional<std::size_t> (*)(std::string_view bytes);
/// For a binary format with one game a file. Bytes after the game that begin nothing else stay in
/// its chunk, as they may be moves that damage has cut off.
[[nodiscard]] std::unique_ptr<Splitter> one_game_splitter(Measure measure,
                                                          std::optional<Encoding> encoding);

/// The same, for a row of the table.
template <Measure MeasureGame>
std::unique_ptr<Splitter> one_game_splitter(const Format& /*format*/,
                                            std::optional<Encoding> forced) {
  return one_game_splitter(MeasureGame, forced);
}

}  // namespace xiangqi
