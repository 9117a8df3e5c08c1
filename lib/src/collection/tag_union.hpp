// Joining the tags of the copies of a game.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// By a tag's name, the values that copies had and the merged game has not.
using RivalValues = std::map<std::string, std::set<std::string>>;

/// Whether a tag says nothing, as "?" and "????.??.??" do, or only what `Game::result` says.
[[nodiscard]] bool is_blank_tag(const Tag& tag);

/// Of rival values it keeps the first, unless a later one is that same value in full.
class TagUnion {
 public:
  void add(std::vector<Tag> tags);
  /// Adds the values that lost to `rivals`.
  [[nodiscard]] std::vector<Tag> finish(RivalValues& rivals);

 private:
  void choose(Tag& kept, Tag& other);

  std::vector<Tag> tags_;
  // Where each name is; a record may repeat one. It is empty until the second copy comes.
  std::unordered_map<std::string, std::vector<std::size_t>> places_;
  RivalValues rivals_;
};

}  // namespace xiangqi
