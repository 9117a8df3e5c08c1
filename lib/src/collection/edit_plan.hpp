// The edits that are made to every game, and their order.
#pragma once

#include <optional>

#include "collection/name_table.hpp"
#include "collection/tag_edits.hpp"
#include "xiangqi/tidying.hpp"

namespace xiangqi {

/// They apply in this order.
struct EditPlan {
  bool no_variations = false;
  bool no_comments = false;
  TagEdits tags;
  bool normalizes = false;
  std::optional<NameTable> names;
  std::optional<ChineseScript> script;
};

/// Applying the same plan again changes nothing.
EditCounts apply_edits(const EditPlan& plan, Game& game);

}  // namespace xiangqi
