// Deciding whether a `Setup`, which is any arrangement of pieces, is a valid `Position`.
#pragma once

#include <variant>

#include "messages/sentence.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {

/// Why a setup is refused. It is the public `SetupFault`, with a `Message` instead of English text.
struct BadSetup {
  /// The position can be played from, but no game leads to it.
  bool only_unreachable = false;
  Message why;
};

/// Throws `std::invalid_argument` for a side or a kind that was cast from a wrong number.
void check_enumerators(const Setup& setup);
/// Like `Position::from`, but a fault is a `Message`, and the setup's values must be in range.
[[nodiscard]] std::variant<Position, BadSetup> check_setup(const Setup& setup,
                                                           Position::Unreachable unreachable);

}  // namespace xiangqi
