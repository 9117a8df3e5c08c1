// What a `GameFilter` holds. The program needs it for more than a yes or a no.
#pragma once

#include "search/query.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi::detail {

struct FilterTests {
  [[nodiscard]] static const Query& of(const GameFilter& filter) { return filter.tests_->query; }
  [[nodiscard]] static Query& of(GameFilter& filter) { return filter.tests_->query; }

  Query query;
};

}  // namespace xiangqi::detail
