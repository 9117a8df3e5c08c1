// The edits that are made to every game, and their order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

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

/// What was done to one game, or to many.
struct EditCounts {
  std::uint64_t dates_rewritten = 0;
  std::uint64_t dates_ambiguous = 0;
  std::uint64_t dates_not_plain = 0;
  std::uint64_t names_unpadded = 0;
  std::uint64_t teams_moved = 0;
  std::uint64_t teams_left = 0;  ///< In a name, as the team's tag says something else.
  std::uint64_t names_renamed = 0;
  std::uint64_t results_against_mate = 0;

  EditCounts& operator+=(const EditCounts& other);
};

struct EditOutcome {
  EditCounts counts;
  std::vector<std::size_t> rows_used;  ///< Of the table of names.
};

/// Applying the same plan again changes nothing.
EditOutcome apply_edits(const EditPlan& plan, Game& game);

}  // namespace xiangqi
