// The pages of render-html show games, but are no records: read as a saved web page, one would give
// them without their tags and start positions.
#pragma once

#include <cstddef>
#include <string_view>

#include "text/strings.hpp"

namespace xiangqi {

/// The attributes of a <meta> near the top, as a browser also saves them.
inline constexpr std::string_view kOwnPageMark =
    R"(name="generator" content="xiangqi render-html")";

[[nodiscard]] inline bool is_own_page(std::string_view head) {
  constexpr std::size_t kTopOfPage = 2048;
  head = head.substr(0, kTopOfPage);
  // After a byte-order mark, if an editor added one.
  return head.substr(0, 4).find('<') != kNotFound && contains(head, kOwnPageMark);
}

}  // namespace xiangqi
