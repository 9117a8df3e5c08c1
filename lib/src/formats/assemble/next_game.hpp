// Where a game that has no result gives way to the title or the position of the next.
#pragma once

#include <cstddef>
#include <cstdint>

#include "formats/assemble/branches.hpp"
#include "formats/assemble/cursor.hpp"
#include "formats/assemble/layout.hpp"

namespace xiangqi::loose_text {

class NextGameFinder {
 public:
  NextGameFinder(Cursor& cursor, Branches& branches) : cursor_(cursor), branches_(branches) {}

  enum class Outcome : std::uint8_t {
    kSameGame,
    kPositionTaken,  ///< The line has this game's position, and the cursor has passed it.
    kGameEnds,       ///< At the cursor.
  };
  /// At a line that opens with no move.
  Outcome look();

 private:
  Outcome look_at_position(std::size_t begin);
  bool shows_present_position(const Diagram& diagram);
  bool moves_open_game(const Heading& heading, const std::optional<NextNumber>& next,
                       bool is_set_apart);
  bool heading_starts_here(std::size_t begin);

  Cursor& cursor_;
  Branches& branches_;
  std::size_t no_game_before_ = 0;      // Looking ahead found none, and need not be repeated.
  std::size_t next_title_ = kNotFound;  // Where looking ahead found the next game's heading.
};

}  // namespace xiangqi::loose_text
