// The forum code of gdchess.com and 01xq.com: numbered fields such as
// [DHJHtmlXQ_34]...[/DHJHtmlXQ_34]. A point is two digits, its file and its rank from Red's side.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text_scan.hpp"

namespace xiangqi::dhjhtmlxq {

/// Whether a [DHJHtmlXQ] block begins at the offset.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
TextPart read(TextScan& scan, Record& record);

inline constexpr TextSyntax kSyntax{.name = "dhjhtmlxq",
                                    .begins_anywhere = true,
                                    .begins = begins,
                                    .read = read,
                                    .is_embedded_in_posts = true};

}  // namespace xiangqi::dhjhtmlxq
