// The api folder implements those public classes and functions that join several layers of the
// library. Most of its sources are named after the header of xiangqi/ that they implement. They
// check the caller's arguments, make sure that a game can be trusted (game/replay_stamp.hpp), and
// leave the real work to the layers below. game_source.hpp is the base of all reading functions.
//
// This header gives those sources access to the private contents of two public classes.
#pragma once

#include "openings/table.hpp"
#include "search/query.hpp"
#include "xiangqi/openings.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi::detail {

/// The contents of a `GameFilter`.
struct FilterTests {
  [[nodiscard]] static const Query& of(const GameFilter& filter) { return filter.tests_->query; }

  Query query;
};

/// The contents of an `OpeningTable`.
struct OpeningTableParts {
  [[nodiscard]] static const EccoTable& of(const OpeningTable& table) {
    return table.parts_->table;
  }

  EccoTable table;
};

}  // namespace xiangqi::detail
