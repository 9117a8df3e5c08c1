// Lists with a whole game on each line, after an id or a name if there is one.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "notation/pattern.hpp"

namespace xiangqi::loose_text {

struct GameLine {
  std::string_view id;    ///< Empty if there is none.
  std::size_t moves = 0;  ///< Where they start.
};
[[nodiscard]] GameLine split_game_line(std::string_view text, std::size_t offset);
/// The size of a sign that parts the columns of a list, or 0.
[[nodiscard]] std::size_t column_sign_at(std::string_view text, std::size_t offset);

/// Whether a list begins with this line, rather than one game that runs over several.
[[nodiscard]] bool starts_game_lines(std::string_view text, std::size_t offset);
/// Whether a line belongs in a list with a game on each.
[[nodiscard]] bool fits_game_lines(std::string_view text, std::size_t offset);
/// Whether the line opens with ten unnumbered moves that are legal from the opening position.
[[nodiscard]] bool is_game_line(std::string_view text, std::size_t offset);
/// The moves of a line such as "name: h2e2 h9g7", if the first few are legal from the opening.
[[nodiscard]] std::vector<MovePattern> named_game_on_line(std::string_view text,
                                                          std::size_t offset);
/// False for no moves.
[[nodiscard]] bool legal_from_opening(const std::vector<MovePattern>& patterns);

}  // namespace xiangqi::loose_text
