// What players call sides, pieces and points.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/position.hpp"

namespace xiangqi {

[[nodiscard]] std::string_view name(Side side);
[[nodiscard]] std::string_view name(Kind kind);
/// "h2", with ranks 0-9.
[[nodiscard]] std::string name(Point point);
/// "h2e2".
[[nodiscard]] std::string name(Move move);

/// "1 game", "14,342 games".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);
/// "a, b and c", or with another last word.
[[nodiscard]] std::string list_of(const std::vector<std::string>& items,
                                  std::string_view last_word);

}  // namespace xiangqi
