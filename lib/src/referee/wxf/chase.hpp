// Threats and chases as the WXF rules define them; docs/rulings.md teaches the definition.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/board.hpp"

namespace xiangqi {

/// Why an attack is no chase.
enum class Excuse : std::uint8_t {
  kNone,
  kGeneralOrSoldier,  ///< They may attack as often as they like.
  kSoldierAtHome,     ///< The victim has not crossed the river.
  kPinned,            ///< The capture would expose the attacker's general.
  kOffer,             ///< The victim is of the same kind and can capture first.
  kProtected,
  kNotNew,
  kParry,  ///< The move shields a chariot that was attacking the victim already.
};

/// A capture that the mover could make next, with the points as they are after the move.
struct Attack {
  Point attacker;
  Point victim;
  Excuse excuse = Excuse::kNone;
  bool is_new = true;  ///< The attacker could not reach the victim before the move.
};

/// Every attack that the mover has after a move which is neither a check nor a capture.
[[nodiscard]] std::vector<Attack> attacks_after(const Board& before, Move move);
/// Only the points of the pieces that the move chases, which is quicker to find.
[[nodiscard]] std::vector<Point> chased_after(const Board& before, Move move);

/// The piece that could legally take back, if the capture were made.
[[nodiscard]] std::optional<Point> protector(const Board& board, Move capture);

}  // namespace xiangqi
