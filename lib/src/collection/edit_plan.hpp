// Tidying: the edits that are applied to every game of a collection.
#pragma once

#include <optional>

#include "collection/name_table.hpp"
#include "collection/tag_edits.hpp"
#include "xiangqi/tidying.hpp"

namespace xiangqi {

/// The edits that the user asked for. They are applied in the order of these members.
struct EditPlan {
  bool no_variations = false;
  bool no_comments = false;
  TagEdits tags;
  bool normalizes = false;
  std::optional<NameTable> names;
  std::optional<ChineseScript> script;
};

/// Edits the game, and counts what was changed. Applying the same plan again changes nothing.
EditCounts apply_edits(const EditPlan& plan, Game& game);

}  // namespace xiangqi
