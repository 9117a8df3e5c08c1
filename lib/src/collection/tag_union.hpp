// Merging the tags of the copies of a game.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// For each tag name, the rival values: those that some copy had and that differ in meaning from
/// the merged game's value.
using RivalValues = std::map<std::string, std::set<std::string>>;

/// Whether a tag adds no information: it is a placeholder such as "?" or "????.??.??", or a Result
/// tag that `Game::result` already expresses.
[[nodiscard]] bool is_blank_tag(const Tag& tag);

/// Whether `value` adds nothing to the kept tag: it differs only in spacing, or is a less precise
/// form of the kept date, or is the kept player's name without the team.
[[nodiscard]] bool is_implied_by(const std::string& value, const Tag& kept);

/// Merges lists of tags. Each tag keeps its first value, unless a later copy has a more complete
/// form of that value. The other values are appended after all the tags, as Title_2, Title_3 and so
/// on.
class TagUnion {
 public:
  void add(std::vector<Tag> tags);
  /// Records a result that some copy has and that differs from the merged game's result.
  void add_rival_result(Result result);
  /// Returns the merged tags, and fills in `rivals`. `result` is the merged game's result.
  [[nodiscard]] std::vector<Tag> finish(Result result, RivalValues& rivals);

 private:
  /// Leaves the better of two values of a tag in `kept`, and saves a rival value in `others_`.
  void choose(Tag& kept, Tag& other);
  /// Moves tags such as Title_2, which an earlier merge wrote, from `tags` to `others_`.
  void take_numbered_values(std::vector<Tag>& tags);
  /// Appends the values to `tags_` as `name`_2, `name`_3 and so on. Except for Source, values that
  /// differ only in spacing are appended once.
  void append_values(const std::string& name, const std::set<std::string>& values);

  std::vector<Tag> tags_;
  // The indexes in `tags_` of each tag name, which a record may repeat. The map is built only when
  // a later copy has a different list of names.
  std::unordered_map<std::string, std::vector<std::size_t>> places_;
  RivalValues others_;  // Every value that is not in `tags_`.
  std::size_t copies_ = 0;
};

}  // namespace xiangqi
