// A game that a table gives a move a row, as data sets for machine learning do.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"

namespace xiangqi::csv {

struct MoveRow {
  Span move;
  std::optional<int> turn;  ///< It may count plies or full moves.
  std::optional<Side> side;
  std::string comment{};  ///< The row's other cells, where they differ from row to row.
};

/// Adds the moves in the order of their turns and sides, whatever that of the rows.
void add_move_rows(Record& record, std::vector<MoveRow> rows);

}  // namespace xiangqi::csv
