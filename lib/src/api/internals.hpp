// What a `GameFilter` holds, for the other public classes that take one.
#pragma once

#include "openings/table.hpp"
#include "search/query.hpp"
#include "xiangqi/openings.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi::detail {

struct FilterTests {
  [[nodiscard]] static const Query& of(const GameFilter& filter) { return filter.tests_->query; }

  Query query;
};

struct OpeningTableParts {
  [[nodiscard]] static const EccoTable& of(const OpeningTable& table) {
    return table.parts_->table;
  }

  EccoTable table;
};

}  // namespace xiangqi::detail
