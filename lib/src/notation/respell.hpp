// The texts that a slip of one character could have turned into a written move.
#pragma once

#include <functional>
#include <string_view>

#include "notation/pattern.hpp"

namespace xiangqi {

/// Calls `visit` for each move of the notation that differs from the text in one character. If
/// `resize` is set, that includes one more or one fewer.
void for_each_respelling(std::string_view text, Side side, Notation notation, bool resize,
                         const std::function<void(std::string_view, const MovePattern&)>& visit);

}  // namespace xiangqi
