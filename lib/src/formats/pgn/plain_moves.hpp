// The fast path for moves that only spaces, line breaks and the right numbers part from each other:
// nearly all of a game.
#pragma once

#include <optional>
#include <string_view>

#include "formats/pgn/place.hpp"
#include "game/record.hpp"

namespace xiangqi::pgn {

struct PlainMoves {
  int plies = 0;
  std::optional<int> last_number;
};

/// Right after the record's last move, or at the line break before its first: takes all that follow
/// it so, and moves the place past them. `count` is twice the number that is due, plus one if
/// Black's reply comes first; 0 allows none.
PlainMoves read_plain_moves(Record& record, std::string_view text, Place& place, int count);

/// Unknown unless a win or a draw stands there, as PGN spells it.
[[nodiscard]] Result plain_score_at(std::string_view text, std::size_t offset);

}  // namespace xiangqi::pgn
