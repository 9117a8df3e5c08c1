// Recognising the pages that render-html writes. Readers refuse them: read like any saved web page,
// such a page would give its games without their tags and start positions.
#pragma once

#include <cstddef>
#include <string_view>

#include "text/strings.hpp"

namespace xiangqi {

/// The attributes of a <meta> element near the top of our pages. They survive when a browser saves
/// the page again.
inline constexpr std::string_view kOwnPageMark =
    R"(name="generator" content="xiangqi render-html")";

/// Whether a file that begins with these bytes was written by render-html.
[[nodiscard]] inline bool is_own_page(std::string_view head) {
  constexpr std::size_t kTopOfPage = 2048;
  head = head.substr(0, kTopOfPage);
  // The first < may follow a byte order mark that an editor added.
  return head.substr(0, 4).find('<') != kNotFound && contains(head, kOwnPageMark);
}

}  // namespace xiangqi
