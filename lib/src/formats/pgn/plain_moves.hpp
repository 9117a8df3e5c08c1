// Moves that only spaces, line breaks and numbers part from each other: nearly all of a game.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/pgn/place.hpp"
#include "game/record.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {

/// "12. ", which can be neither a move nor a result. Returns its end, or the offset if it is not
/// there.
inline std::size_t after_plain_number(std::string_view text, std::size_t offset) {
  std::size_t end = offset;
  while (end < text.size() && is_digit(text[end])) ++end;
  return end > offset && end + 1 < text.size() && text[end] == '.' && text[end + 1] == ' ' ? end + 2
                                                                                           : offset;
}

/// Right after the record's last move: takes all that follow it so, and moves the place past them.
void read_plain_moves(Record& record, std::string_view text, Place& place);

}  // namespace xiangqi::pgn
