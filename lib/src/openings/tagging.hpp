// Giving a game the tags ECCO, Opening and Variation.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "openings/table.hpp"

namespace xiangqi {

/// What a record says of its opening. A tag that says nothing, such as "?", is empty here.
struct OpeningTags {
  std::string_view ecco;
  std::string_view opening;
  std::string_view variation;
};
/// They last until the game's tags change.
[[nodiscard]] OpeningTags opening_tags(const Game& game);

/// What a game's moves say of its opening, and of its own tags.
struct OpeningVerdict {
  std::optional<Ecco> code;
  /// The tags give another code, or a name that the table has for other moves. A name in the
  /// record's own words cannot be judged.
  bool disagrees = false;
};
/// It must come before a game is cut at a bad move, which would hide that the line goes on.
[[nodiscard]] OpeningVerdict judge_opening(const EccoTable& table, const Game& game);

/// A game with no code is left as it is. Unless `replace`, it only fills in what is missing, and
/// nothing beside tags that disagree.
void set_opening_tags(Game& game, const EccoTable& table, OpeningVerdict verdict, Language language,
                      bool replace);

}  // namespace xiangqi
