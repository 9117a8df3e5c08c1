#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"

namespace xiangqi::csv {

/// One row of a table that has a move in each row, as data sets for machine learning do.
struct MoveRow {
  Span move;
  std::optional<int> turn;  ///< The row's move number, which may count plies or full moves.
  std::optional<Side> side;
  /// The row's other cells, for the columns whose values differ from row to row.
  std::string comment{};
};

void add_move_rows(Record& record, std::vector<MoveRow> rows);

}  // namespace xiangqi::csv
