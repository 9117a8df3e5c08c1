#pragma once

#include <optional>
#include <string_view>

#include "formats/pgn/place.hpp"
#include "game/record.hpp"

namespace xiangqi::pgn {

/// What `read_plain_moves` has read: how many moves, and the last move number among them.
struct PlainMoves {
  int plies = 0;
  std::optional<int> last_number;
};

/// The fast path that reads nearly all moves. It adds moves to the record for as long as only a
/// space, a line break or the expected move number stands between them, and advances `place`.
///
/// `place` must be right after the record's last move, or at the line break before its first.
/// `count` is twice the current move number, plus one if Black moves next. With a `count` of 0,
/// reading stops at any number.
PlainMoves read_plain_moves(Record& record, std::string_view text, Place& place, int count);

/// The result if exactly "1-0", "0-1" or "1/2-1/2" stands at the offset, or else
/// `Result::kUnknown`.
[[nodiscard]] Result plain_score_at(std::string_view text, std::size_t offset);

}  // namespace xiangqi::pgn
