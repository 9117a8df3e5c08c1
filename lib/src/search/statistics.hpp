// Statistics over many games: tallies of results, the opening tree, and the totals that `stats`
// prints.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "search/move_tree.hpp"
#include "search/tally.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// The games that share one value of a key, such as one year or one opening.
struct Group {
  std::string value;  ///< Empty for the games that have no value for the key.
  Tally tally;
  // The names of the opening and its variation, if `value` is an ECCO code.
  std::string opening{};
  std::string variation{};
};

/// Everything that `stats` reports.
struct Statistics {
  Tally total;
  std::uint64_t sound = 0;
  std::optional<std::uint64_t> plies_with_variations;
  std::map<Reason, Tally> endings;
  /// For each code, the number of games or files with that error.
  std::map<Code, std::uint64_t> errors;
  std::map<Code, std::uint64_t> warnings;

  /// The player from whose side results are counted, if any.
  std::optional<std::string> player;
  std::optional<std::string> grouped_by;
  // The three lists below are already sorted for display.
  std::vector<Group> groups;
  std::optional<std::vector<Group>> openings;
  std::optional<std::vector<Continuation>> next;
  bool next_is_tree = false;
};

}  // namespace xiangqi
