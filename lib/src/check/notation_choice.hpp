// Some move texts mean different things in different notations. The letter P is a soldier in WXF
// but a cannon in Vietnamese, and ranks may count from 0 or from 1. This file decides both
// questions, once for a whole game.
#pragma once

#include <optional>

#include "game/record.hpp"

namespace xiangqi {

/// Chooses the interpretation under which most moves of the main line are legal, sets
/// `record.notation`, and warns of a tie. If `start` is null, the choice goes by the spelling
/// alone. `forced` is the notation that the user asked for, if any.
[[nodiscard]] NotationChoice choose_reading(Record& record, const Position* start,
                                            std::optional<Notation> forced);

}  // namespace xiangqi
