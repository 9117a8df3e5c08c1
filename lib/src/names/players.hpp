// Players' names. Chinese records often pad a short name with spaces (呂 欽), and put the player's
// team in front of it (廣東呂欽). These functions undo both.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace xiangqi {

/// Removes white space from the ends of a name, and from between the characters of one Chinese
/// name, as in 呂 欽. Other words are left with one space between them.
[[nodiscard]] std::string unpadded(std::string_view name);

// The functions below throw `std::runtime_error` for Chinese text if the library was built without
// OpenCC.

/// A player's name split in two: 廣東許銀川 has the team 廣東 and the name 許銀川.
struct TeamAndName {
  std::string team;  ///< Empty if the name has none in front.
  std::string name;
};
/// Splits off a leading province, region, city, country or industry team, as in 廣東許銀川 and
/// 广东队 许银川, if what remains can be a name. Both parts lose their padding, and keep their
/// script.
[[nodiscard]] TeamAndName split_team(std::string_view name);
/// Whether the split that `split_team` makes is certain enough to be written into a record. It may
/// not be, because an online nickname such as 南京路上 also begins with a place. The opponent's
/// name, which may be empty, is used as further evidence.
[[nodiscard]] bool surely_has_team(std::string_view name, std::string_view opponent);
/// The key by which players are compared: the `search_form` of the name without its team. It is
/// empty for a placeholder such as "?" or "Unknown".
[[nodiscard]] std::string player_form(std::string_view name);
/// The length in bytes of the surname that a Chinese personal name begins with; 0 for other text.
[[nodiscard]] std::size_t surname_size(std::string_view name);

}  // namespace xiangqi
