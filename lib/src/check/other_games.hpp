// Records of games that are written like xiangqi, but are not: jieqi and Western chess.
#pragma once

#include "game/record.hpp"

namespace xiangqi {

/// After the replay: if the record is of another game, one error that names the game takes the
/// place of all other findings. `has_error` says that it did not play as xiangqi.
void name_other_game(Record& record, bool has_error);

}  // namespace xiangqi
