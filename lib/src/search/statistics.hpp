// Counts over many games.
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

struct Group {
  std::string value;  ///< Empty for the games that have none.
  Tally tally;
  // For an ECCO code.
  std::string opening{};
  std::string variation{};
};

struct Statistics {
  Tally total;
  std::uint64_t sound = 0;
  std::optional<std::uint64_t> plies_with_variations;
  std::map<Reason, Tally> endings;
  std::map<Code, std::uint64_t> errors;  ///< Games or files that have each.
  std::map<Code, std::uint64_t> warnings;

  std::optional<std::string> player;  ///< Whose record is kept.
  std::optional<std::string> grouped_by;
  // These are in the order in which they are shown.
  std::vector<Group> groups;
  std::optional<std::vector<Group>> openings;
  std::optional<std::vector<Continuation>> next;
  bool next_is_tree = false;
};

}  // namespace xiangqi
