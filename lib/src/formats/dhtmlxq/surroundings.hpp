#pragma once

#include "formats/dhtmlxq/board.hpp"
#include "game/record.hpp"

namespace xiangqi::dhtmlxq {

void account_for_page(const Board& board, Record& record);

}  // namespace xiangqi::dhtmlxq
