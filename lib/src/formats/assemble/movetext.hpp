// Reading the tags and moves of one game into a tree.
#pragma once

#include "formats/assemble/cursor.hpp"

namespace xiangqi::loose_text {

/// Reads one game's tags and moves from the start of the span. Text that is no move becomes an
/// unreadable node. That ends only its own line of play, and the rest of the game is still read, so
/// that diagnostics can quote it.
MovetextSummary read_movetext(TextScan& scan, Record& record, Span span, GameBounds bounds);

}  // namespace xiangqi::loose_text
