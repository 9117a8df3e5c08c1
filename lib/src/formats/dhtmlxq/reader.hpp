// The text of dpxq.com's web board: fields such as [DhtmlXQ_red]...[/DhtmlXQ_red], alone or in a
// page. A point is two digits, its file and its row from Black's side.
#pragma once

#include "formats/mixed_text/text_scan.hpp"

namespace xiangqi::dhtmlxq {

/// Takes one board with the page or post around it.
TextPart read(TextScan& scan, Record& record);

}  // namespace xiangqi::dhtmlxq
