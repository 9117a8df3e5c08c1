// Choosing between WXF and Vietnamese, and between ranks from 0 and from 1, for a whole game.
#pragma once

#include <optional>

#include "game/record.hpp"

namespace xiangqi {

/// Picks the reading that gets furthest along the main line, sets the record's notation, and warns
/// of a tie. Without a start position it goes by the spelling alone.
[[nodiscard]] Reading choose_reading(Record& record, const Position* start,
                                     std::optional<Notation> forced);

}  // namespace xiangqi
