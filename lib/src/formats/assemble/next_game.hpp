// Where a game that has no result gives way to the next.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/assemble/commentary.hpp"
#include "formats/assemble/cursor.hpp"
#include "game/record.hpp"
#include "text/strings.hpp"

namespace xiangqi::loose_text {

class NextGameFinder {
 public:
  NextGameFinder(Record& record, std::string_view text, pgn::Cursor& cursor,
                 const CommentaryReader& commentary)
      : record_(record), text_(text), cursor_(cursor), commentary_(commentary) {}

  /// At a line that opens with no move: whether it belongs to the next game. If it holds the
  /// position that this game still lacks, that is taken, and the cursor passes it.
  bool starts_here();
  /// At the start of a line: whether its "1." begins the next game.
  bool numbering_restarts();

 private:
  bool heading_starts_here(std::size_t begin);

  Record& record_;
  std::string_view text_;
  pgn::Cursor& cursor_;
  const CommentaryReader& commentary_;

  bool restart_ruled_out_ = false;
  std::size_t no_game_before_ = 0;      // Looking ahead found none, and need not be repeated.
  std::size_t next_title_ = kNotFound;  // Where looking ahead found the next game's heading.
};

}  // namespace xiangqi::loose_text
