// Finding a position in a line of text.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

/// A position given in a line, as a FEN or an engine's `position` command.
struct FenLine {
  /// The offset of the words "position fen" if they are there, or else of the FEN.
  std::size_t begin = 0;
  Span fen;
  std::size_t rest = 0;  ///< The offset after the FEN and after the word "moves", if that follows.
  bool is_command = false;  ///< The line is an engine command, so the game ends with the line.
};
/// Finds the first position between the offset and the end of its line.
[[nodiscard]] std::optional<FenLine> find_fen(std::string_view text, std::size_t offset);
/// The first word in a range of the text that looks like the board field of a FEN.
[[nodiscard]] std::optional<Span> find_board(std::string_view text, std::size_t begin,
                                             std::size_t end);
/// Whether the operations of EPD, such as "bm e7e8;", begin here.
[[nodiscard]] bool epd_operations_begin(std::string_view text, std::size_t offset);
/// Finds the parts of a line that is known to hold a position at the offset, even if the FEN is
/// invalid.
[[nodiscard]] FenLine split_fen(std::string_view text, std::size_t offset);

}  // namespace xiangqi
