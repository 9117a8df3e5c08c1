// The text of dpxq.com's web board: fields such as [DhtmlXQ_red]...[/DhtmlXQ_red], alone or in a
// page. A point is two digits, its file and its row from Black's side.
#pragma once

#include "formats/dhtmlxq/board.hpp"
#include "formats/text_scan.hpp"

namespace xiangqi::dhtmlxq {

/// Takes one board with the page or post around it.
TextPart read(TextScan& scan, Record& record);

inline constexpr TextSyntax kSyntax{.name = "dhtmlxq",
                                    .begins_anywhere = true,
                                    .begins = begins,
                                    .read = read,
                                    .stands_in_posts = true};

}  // namespace xiangqi::dhtmlxq
