// Listing the moves whose text differs from a written move by one character. They are the
// candidates for what the writer of a mistyped move meant.
#pragma once

#include <functional>
#include <string_view>

#include "notation/pattern.hpp"

namespace xiangqi {

/// Calls `visit(text, pattern)` for each move text that is made by replacing one character of
/// `text` with another character of the notation. If `resize` is set, a character may also be
/// inserted or deleted. The moves need not be legal.
void for_each_respelling(std::string_view text, Side side, Notation notation, bool resize,
                         const std::function<void(std::string_view, const MovePattern&)>& visit);

}  // namespace xiangqi
