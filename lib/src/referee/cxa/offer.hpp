// Offers to exchange (articles 26.9 and 26.10).
#pragma once

#include "referee/cxa/trial_board.hpp"

namespace xiangqi::cxa {

/// Whether an attack is only an offer to exchange (articles 26.9 and 26.10). It is if the victim is
/// of the same kind as the attacker, and could capture first without losing material or being
/// mated. No move may have been played on `board`.
[[nodiscard]] bool is_exchange_offer(const SearchBoard& board, Move capture);

}  // namespace xiangqi::cxa
