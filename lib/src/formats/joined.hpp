// Splitting a file that may be several files joined by `cat`, even of different formats. Each
// format's splitter takes its own part, and the format of what follows is detected anew.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>

#include "formats/format.hpp"

namespace xiangqi {

struct SplitOptions {
  /// The encoding that the user named, if any.
  std::optional<Encoding> encoding;
  /// The user named the format, so a part in another format is an error.
  bool format_is_forced = false;
  /// False for a file of unknown type found in a folder, which is skipped if it holds no game.
  bool must_hold_game = true;
};
/// Makes the splitter for a whole file whose first part is in the format `first`.
[[nodiscard]] std::unique_ptr<Splitter> file_splitter(const Format& first,
                                                      const SplitOptions& options);

/// A function that returns the size of the binary game at the start of the bytes, or nothing if the
/// game is incomplete or damaged.
using GameSizeFunction = std::optional<std::size_t> (*)(std::string_view bytes);
/// Makes the splitter for a binary format with one game a file. Bytes after the game stay in its
/// chunk unless they begin another file, because they may be moves that damage has cut off.
[[nodiscard]] std::unique_ptr<Splitter> one_game_splitter(GameSizeFunction measure,
                                                          std::optional<Encoding> encoding);

/// `one_game_splitter` with the signature that `Format::splitter` needs.
template <GameSizeFunction MeasureGame>
std::unique_ptr<Splitter> one_game_splitter(const Format& /*format*/,
                                            std::optional<Encoding> forced) {
  return one_game_splitter(MeasureGame, forced);
}

}  // namespace xiangqi
