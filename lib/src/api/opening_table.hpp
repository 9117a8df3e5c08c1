// What an `OpeningTable` holds, for the other public classes that take one.
#pragma once

#include "openings/table.hpp"
#include "xiangqi/openings.hpp"

namespace xiangqi::detail {

struct OpeningTableParts {
  [[nodiscard]] static const EccoTable& of(const OpeningTable& table) {
    return table.parts_->table;
  }

  EccoTable table;
};

}  // namespace xiangqi::detail
