// The names that scripts see, which are the same in every language.
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/position.hpp"

namespace xiangqi {

[[nodiscard]] std::string_view name(Side side);
[[nodiscard]] std::string_view name(Kind kind);
/// A point's coordinates with ranks 0-9, such as "h2".
[[nodiscard]] std::string name(Point point);
/// A move's coordinates with ranks 0-9, such as "h2e2".
[[nodiscard]] std::string name(Move move);

}  // namespace xiangqi
