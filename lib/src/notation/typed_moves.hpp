// Reading the moves that a person types into a field.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "xiangqi/message.hpp"

namespace xiangqi {

/// Reads one or more moves from the position on, and passes over move numbers. A move that is in
/// the `preferred` notation is read in that notation alone. The message names the first bad move.
[[nodiscard]] std::variant<std::vector<Move>, Message> read_typed_moves(Position position,
                                                                        std::string_view text,
                                                                        Notation preferred);

}  // namespace xiangqi
