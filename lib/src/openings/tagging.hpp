// Giving a game the tags ECCO, Opening and Variation.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "openings/table.hpp"

namespace xiangqi {

/// The values of a game's ECCO, Opening and Variation tags. A placeholder such as "?" is empty
/// here.
struct OpeningTags {
  std::string_view ecco;
  std::string_view opening;
  std::string_view variation;
};
/// Reads the three tags. The views stay valid until the game's tags change.
[[nodiscard]] OpeningTags opening_tags(const Game& game);

/// The opening that a game's moves show, and whether the game's own tags agree with it.
struct OpeningVerdict {
  std::optional<Ecco> code;
  /// True if the tags give another code, or a name that the table has only for other moves. A name
  /// that the table does not know never counts as disagreeing.
  bool disagrees = false;
};
/// Classifies the game and compares the result with its tags. Call this before cutting a game at a
/// bad move, because afterwards the shortened line would look complete.
[[nodiscard]] OpeningVerdict judge_opening(const EccoTable& table, const Game& game);

/// Writes the verdict into the game's tags. A game without a code is left unchanged. Unless
/// `replace` is set, only missing tags are filled in, and none at all if the existing tags
/// disagree.
void set_opening_tags(Game& game, const EccoTable& table, OpeningVerdict verdict, Language language,
                      bool replace);

}  // namespace xiangqi
