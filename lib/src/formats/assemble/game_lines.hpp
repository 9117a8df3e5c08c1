// Lists with a whole game on each line, after an id or a name if there is one.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "notation/pattern.hpp"

namespace xiangqi::loose_text {

/// The two parts of a line in such a list.
struct GameLine {
  std::string_view id;    ///< The id or name before the moves; empty if there is none.
  std::size_t moves = 0;  ///< The offset where the moves start.
};
/// Splits a line such as "g1: h2e2 h9g7" into its id and its moves. Without an id, the moves start
/// at the offset.
[[nodiscard]] GameLine split_game_line(std::string_view text, std::size_t offset);
/// The size of the column separator at the offset, such as a tab, comma or bar; or 0.
[[nodiscard]] std::size_t column_separator_at(std::string_view text, std::size_t offset);

/// Whether this line begins a list with a game on each line, rather than one game that runs over
/// several lines.
[[nodiscard]] bool starts_game_lines(std::string_view text, std::size_t offset);
/// Whether the line at the offset can be the next entry of a list that has already begun.
[[nodiscard]] bool fits_game_lines(std::string_view text, std::size_t offset);
/// Whether the line opens with ten unnumbered moves that are legal from the opening position.
[[nodiscard]] bool is_game_line(std::string_view text, std::size_t offset);
/// The moves of a line such as "name: h2e2 h9g7", if the first few are legal from the opening.
[[nodiscard]] std::vector<MovePattern> named_game_on_line(std::string_view text,
                                                          std::size_t offset);
/// Whether there is at least one move, and all are legal in turn from the opening position.
[[nodiscard]] bool legal_from_opening(const std::vector<MovePattern>& patterns);

}  // namespace xiangqi::loose_text
