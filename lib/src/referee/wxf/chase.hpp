// Chases as the WXF rules define them. A move chases a piece if it gives no check and makes a new
// threat to capture that piece. docs/rulings.md has examples.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/board.hpp"

namespace xiangqi {

/// Why an attack on a piece does not count as a chase.
enum class ChaseExcuse : std::uint8_t {
  kNone,              ///< There is no excuse: the attack is a chase.
  kGeneralOrSoldier,  ///< The attacker is a general or soldier, which may attack freely.
  kSoldierAtHome,     ///< The victim is a soldier that has not crossed the river.
  kPinned,            ///< The capture would expose the attacker's general.
  kOffer,             ///< The victim is of the same kind and can capture first.
  kProtected,         ///< The victim's side could recapture.
  kNotNew,            ///< The same threat existed before the move.
  kShieldsChariot,    ///< The move only shields a threatened chariot that already attacked the
                      ///< victim.
};

/// A capture that the side which has just moved could make with its next move.
struct Attack {
  Point attacker;
  Point victim;
  ChaseExcuse excuse = ChaseExcuse::kNone;
  bool is_new = true;  ///< The attacker could not reach the victim before the move.
};

/// Every attack that the mover has after a move which is neither a check nor a capture.
[[nodiscard]] std::vector<Attack> attacks_after(const Board& before, Move move);
/// The points of the pieces that the move chases. This is quicker than `attacks_after`.
[[nodiscard]] std::vector<Point> chased_after(const Board& before, Move move);

/// A piece that could legally recapture if the capture were made.
[[nodiscard]] std::optional<Point> protector(const Board& board, Move capture);

}  // namespace xiangqi
