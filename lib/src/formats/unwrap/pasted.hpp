// What text brings along when it is pasted from a chat, a web page or a PDF: Markdown, links that
// hold a game, invisible characters, and characters that only look like the usual ones.
#pragma once

#include <cstddef>

#include "formats/text_scan.hpp"
#include "text/strings.hpp"

namespace xiangqi {

/// Unwraps loose text from the offset up to `limit`, the next tags or another format, unless that
/// has been done. Tags and comments in braces are stored text, and stay as they are. Returns
/// whether it changed anything.
bool unwrap_pasted(TextScan& scan, Record& record, std::size_t offset,
                   std::size_t limit = kNotFound);

}  // namespace xiangqi
