// Reading the tags and moves of one game into a tree.
#pragma once

#include "formats/assemble/cursor.hpp"

namespace xiangqi::loose_text {

/// Reads from the start of the span. Text that is no move becomes an unreadable node, so that it
/// ends only its own line of play and the rest of the game is still there to be quoted.
MovetextSummary read_movetext(TextScan& scan, Record& record, Span span, Bounds bounds);

}  // namespace xiangqi::loose_text
