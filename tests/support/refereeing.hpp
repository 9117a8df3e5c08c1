// Helpers for the tests of the referee's rule sets.
#pragma once

#include "support/support.hpp"

namespace xiangqi::testing {

/// A referee after these UCI moves, which must all be legal, have been played from `fen`.
inline Referee after(std::string_view fen, const std::string& moves,
                     const RefereeSettings& settings = {}) {
  Referee referee(position_of(fen), settings);
  for (const std::string& move : split(moves, ' '))
    EXPECT_FALSE(referee.play(move_of(move))) << move;
  return referee;
}

/// The ruling's reason and result, as in "checkmate 1-0", or "none".
inline std::string verdict(const Referee& referee) {
  const std::optional<Ruling> ruling = referee.ruling();
  return ruling ? std::string(name(ruling->reason)).append(" ").append(name(ruling->result))
                : "none";
}

}  // namespace xiangqi::testing
