// Accounting for the text in and around a DhtmlXQ board.
#pragma once

#include "formats/dhtmlxq/board.hpp"
#include "game/record.hpp"

namespace xiangqi::dhtmlxq {

/// Warns of whatever is in or around the board, and was not read.
void account_for_page(const Board& board, Record& record);

}  // namespace xiangqi::dhtmlxq
