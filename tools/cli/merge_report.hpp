// What merge says of its work: in its summary, and as JSON lines.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "cli/held_copies.hpp"
#include "collection/tag_union.hpp"

namespace xiangqi::cli {

[[nodiscard]] std::string apart_json(const HeldCopies& held, const ApartCopies& pair);
[[nodiscard]] std::string merged_json(const HeldCopies& held, const CopyGroups& groups,
                                      CopyId first, const RivalValues& rivals);

/// How many games had rival values, and for which tags.
class RivalCounts {
 public:
  void add(const RivalValues& rivals);
  /// A line for the summary, or nothing.
  [[nodiscard]] std::string note() const;

 private:
  std::uint64_t games_ = 0;
  std::map<std::string, std::uint64_t> by_tag_;
};

}  // namespace xiangqi::cli
