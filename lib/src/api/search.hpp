// What a `GameFilter` holds, for the other public classes that take one.
#pragma once

#include "search/query.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi::detail {

struct FilterTests {
  [[nodiscard]] static const Query& of(const GameFilter& filter) { return filter.tests_->query; }

  Query query;
};

}  // namespace xiangqi::detail
