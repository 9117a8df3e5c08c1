// Deciding whether a setup is a position.
#pragma once

#include <variant>

#include "messages/sentence.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {

/// A `SetupFault` before it is put into words.
struct BadSetup {
  bool only_unreachable = false;
  Message why;
};

/// Throws `std::invalid_argument` for a side or a kind that was cast from a wrong number.
void check_enumerators(const Setup& setup);
/// What `Position::from` does, for a setup whose values are known to be in range.
[[nodiscard]] std::variant<Position, BadSetup> check_setup(const Setup& setup,
                                                           Position::Unreachable unreachable);

}  // namespace xiangqi
