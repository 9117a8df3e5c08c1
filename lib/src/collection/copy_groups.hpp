// Deciding which records are copies of one game.
//
// Two records fit if one's main line is the other's or is cut from it, and their facts agree.
// Fitting is not transitive: a record without a date fits the games of every year. So records are
// joined only if they fit each other and exactly the same other records. That depends on no order,
// and never joins two games through a third. Equal lines are joined first, as they are the better
// evidence, and then cut ones, until nothing is left for a second merge to do.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "collection/copy_facts.hpp"
#include "collection/copy_key.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/merging.hpp"

namespace xiangqi {

/// Records count from 0 in the order in which they were added.
using CopyId = std::uint32_t;

class CopyGroups {
 public:
  void add(const CopyKey& key);
  /// Once, after the last `add`. It asks `load` only for records whose family is not all alike.
  void settle(const std::function<Game(CopyId)>& load);

  [[nodiscard]] CopyId size() const { return static_cast<CopyId>(reflected_.size()); }
  [[nodiscard]] bool is_first(CopyId copy) const { return firsts_[copy] == copy; }
  /// Calls `visit(copy, reflect)` in order for each copy of a game. `reflect` says whether it is
  /// the reflection of the first.
  template <class Visit>
  void for_each_copy(CopyId first, Visit&& visit) const {
    visit(first, false);
    for (CopyId copy = next_[first]; copy != 0; copy = next_[copy])
      visit(copy, reflected_[copy] != reflected_[first]);
  }
  /// In order of their second records. Games with the same moves are listed as a chain, and not
  /// each with each.
  [[nodiscard]] const std::vector<ApartPair>& apart() const { return apart_; }

 private:
  struct Entry {
    Hash family;
    Hash rest;
    CopyId copy;
  };
  /// `distinct` has the first record of each kind in a family.
  void settle_family(const std::vector<CopyId>& distinct, const std::function<Game(CopyId)>& load,
                     FactReader& reader);

  std::vector<Entry> entries_;
  std::vector<bool> reflected_;
  std::vector<CopyId> firsts_;  // Each record's first copy.
  std::vector<CopyId> next_;    // And its next; 0 after the last.
  std::vector<ApartPair> apart_;
};

}  // namespace xiangqi
