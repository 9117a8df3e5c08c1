// Every single slip that would explain why a line of play fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "repair/written_line.hpp"

namespace xiangqi {

enum class Slip : std::uint8_t {
  kCharacter,
  kDoubling,
  kMissingMove,
  kMissingPair,  ///< Only ever a rival: it is weighed, but not mended.
  kExchange,
  kSideToMove,
};

struct Explanation {
  Slip slip = Slip::kCharacter;
  std::size_t index = 0;  ///< Of the first written move that is changed, dropped or pushed on.
  /// How many were doubled, how far apart the exchanged ones are, or the scraps that a wrong
  /// character left after its move.
  std::size_t plies = 0;
  std::vector<Move> moves{};  ///< Those that it brings.
  double chance = 0;          ///< That a writer makes this very slip here.
  std::size_t reach = 0;      ///< The first written move that is still illegal, or their number.
};

/// A repair that leaves a later fault must make at least this many more moves legal.
inline constexpr std::size_t kLeastProgress = 8;

/// The explanations that get furthest, all equally far: to the end, or else to another fault.
/// `played` are the moves before the failure. `budget` counts the moves that may be tried; if it
/// runs out, a rival may have been missed, so there are none.
[[nodiscard]] std::vector<Explanation> find_explanations(const WrittenLine& line,
                                                         const std::vector<Move>& played,
                                                         std::int64_t& budget);

/// Whether all the written moves would be legal if the setup had one more piece.
[[nodiscard]] bool fits_with_another_piece(const Setup& setup, const WrittenLine& line);

/// The position with the other side to move, if that is one.
[[nodiscard]] std::optional<Position> with_other_side(Setup setup);

/// Undoes the slip. The texts are left to `undo_in_texts`, as only a chosen explanation needs them.
void undo_slip(const Explanation& explanation, WrittenLine& line);
void undo_in_texts(const Explanation& explanation, std::vector<std::string>& texts);

}  // namespace xiangqi
