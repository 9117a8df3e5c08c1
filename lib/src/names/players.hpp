// Players' names, which records pad and write behind a team.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace xiangqi {

/// Without white space at its ends or between the characters of one Chinese name, as in 呂 欽.
/// Other words stay apart by one space.
[[nodiscard]] std::string unpadded(std::string_view name);

// The functions below throw as `search_form` does.

struct TeamAndName {
  std::string team;  ///< Empty if the name has none in front.
  std::string name;
};
/// Takes off a leading province, region, city, country or trade team, as in 廣東許銀川 and
/// 广东队 许银川, if what remains can be a name. Both parts are unpadded, and keep their script.
[[nodiscard]] TeamAndName split_team(std::string_view name);
/// Whether there is evidence for that split, so that it may be written into a record. An online
/// handle such as 南京路上 also begins with a place. The opponent's name may be empty.
[[nodiscard]] bool surely_has_team(std::string_view name, std::string_view opponent);
/// The `search_form` of a name without its team. Empty for one that names nobody, such as "?".
[[nodiscard]] std::string player_form(std::string_view name);
/// The length in bytes of the surname that a Chinese personal name begins with; 0 for other text.
[[nodiscard]] std::size_t surname_size(std::string_view name);

}  // namespace xiangqi
