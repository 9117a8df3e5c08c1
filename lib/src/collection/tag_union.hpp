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

/// By a tag's name, the values that copies had and that say something else than the merged game's.
using RivalValues = std::map<std::string, std::set<std::string>>;

/// Whether a tag says nothing, as "?" and "????.??.??" do, or only what `Game::result` says.
[[nodiscard]] bool is_blank_tag(const Tag& tag);

/// A tag gets the first value, unless a later one is that same value in full. The other values
/// follow all tags, as Title_2, Title_3 and so on.
class TagUnion {
 public:
  void add(std::vector<Tag> tags);
  /// For a result that a copy has and the merged game has not.
  void add_rival_result(Result result);
  /// `result` is the merged game's. Fills in `rivals`.
  [[nodiscard]] std::vector<Tag> finish(Result result, RivalValues& rivals);

 private:
  void choose(Tag& kept, Tag& other);
  /// Moves the further values of a game that was merged before from its tags to `others_`.
  void take_numbered_values(std::vector<Tag>& tags);
  void append_values(const std::string& name, const std::set<std::string>& values);

  std::vector<Tag> tags_;
  // Where each name is; a record may repeat one. It is empty until the second copy comes.
  std::unordered_map<std::string, std::vector<std::size_t>> places_;
  RivalValues others_;  // Every value that is not in `tags_`.
  std::size_t copies_ = 0;
};

}  // namespace xiangqi
