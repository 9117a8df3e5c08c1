// Deciding where a game without a result ends: at the title or the position of the next game.
#pragma once

#include <cstddef>
#include <cstdint>

#include "formats/assemble/branches.hpp"
#include "formats/assemble/cursor.hpp"
#include "formats/assemble/layout.hpp"

namespace xiangqi::loose_text {

/// Examines the lines of words within one game's moves, looking ahead for the start of another
/// game.
class NextGameFinder {
 public:
  NextGameFinder(Cursor& cursor, BranchPlacer& branches) : cursor_(cursor), branches_(branches) {}

  enum class Outcome : std::uint8_t {
    kSameGame,
    kPositionTaken,  ///< The line gave the current game's position, and the cursor has passed it.
    kGameEnds,       ///< The current game ends at the cursor.
  };
  /// Decides what the cursor's line means. Called at a line that does not open with a move.
  Outcome classify_line();

 private:
  Outcome classify_position_line(std::size_t begin);
  bool shows_current_position(const Diagram& diagram);
  bool moves_open_game(const GameHeading& heading, const std::optional<NextNumber>& next,
                       bool follows_break);
  bool heading_starts_here(std::size_t begin);

  Cursor& cursor_;
  BranchPlacer& branches_;
  // No game starts before this offset, as an earlier look ahead has shown.
  std::size_t no_game_before_ = 0;
  std::size_t next_title_ = kNotFound;  // Where looking ahead found the next game's heading.
};

}  // namespace xiangqi::loose_text
