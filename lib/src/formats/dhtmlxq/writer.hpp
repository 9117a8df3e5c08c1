// Writing a board that can be pasted into a web page or a forum.
#pragma once

#include "formats/writer.hpp"

namespace xiangqi::dhtmlxq {

void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::dhtmlxq
