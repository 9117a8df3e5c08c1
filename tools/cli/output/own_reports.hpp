// Telling the reports and tables that this program writes from records.
#pragma once

#include <string_view>

#include "game/record.hpp"

namespace xiangqi::cli {

/// Whether a file whose first record this is only speaks of games. The moves and positions that a
/// report quotes can be read as games, but nobody keeps a game that way.
[[nodiscard]] bool begins_own_report(const Record& first, std::string_view path);

}  // namespace xiangqi::cli
