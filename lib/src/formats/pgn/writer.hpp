// Writing PGN, by default or as one program needs it.
#pragma once

#include "formats/writer.hpp"

namespace xiangqi::pgn {

void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::pgn
