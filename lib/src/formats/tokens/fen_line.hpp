// Finding a position in a line of text.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

/// A position given in a line, as a FEN or an engine's `position` command.
struct FenLine {
  std::size_t begin = 0;  ///< Of the words that introduce it, or of the FEN.
  Span fen;
  std::size_t rest = 0;     ///< After the FEN and any word "moves".
  bool is_command = false;  ///< The game ends with the line.
};
/// Looks from the offset to the end of its line.
[[nodiscard]] std::optional<FenLine> find_fen(std::string_view text, std::size_t offset);
/// The first word in a part of the text that is meant as the board of a FEN.
[[nodiscard]] std::optional<Span> find_board(std::string_view text, std::size_t begin,
                                             std::size_t end);
/// Whether the operations of EPD, such as "bm e7e8;", begin here.
[[nodiscard]] bool operations_begin(std::string_view text, std::size_t offset);
/// For text that is known to be a position, however badly it is written.
[[nodiscard]] FenLine split_fen(std::string_view text, std::size_t offset);

}  // namespace xiangqi
