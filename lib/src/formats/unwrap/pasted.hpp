// The second stage of reading text: taking a game out of whatever it is wrapped in. This file
// handles text pasted from a chat, a web page or a PDF, which brings along Markdown, links that
// hold a game, invisible characters and look-alike characters. markup.hpp handles HTML. Both edit
// the text in place through rewriter.hpp, so that offsets still point into the source. word.hpp
// extracts the text of a Word document.
#pragma once

#include <cstddef>

#include "formats/text_scan.hpp"
#include "text/strings.hpp"

namespace xiangqi {

/// Cleans the text in place from the offset up to `limit`, the next PGN tag or the next record of
/// another format. Text is never cleaned twice. Tag values and comments in braces are the user's
/// data, and stay as they are. Returns whether anything changed.
bool unwrap_pasted(TextScan& scan, Record& record, std::size_t offset,
                   std::size_t limit = kNotFound);

}  // namespace xiangqi
