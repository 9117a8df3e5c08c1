// DhtmlXQ, the format of dpxq.com's web board: fields such as [DhtmlXQ_red]...[/DhtmlXQ_red], alone
// or in a page. A point is two digits, its file and its row from Black's side.
//
// board.hpp collects the fields of one game from the text. The reader here turns the fields into a
// game and checks the text around them. writer.hpp writes the format.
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
                                    .is_embedded_in_posts = true};

}  // namespace xiangqi::dhtmlxq
