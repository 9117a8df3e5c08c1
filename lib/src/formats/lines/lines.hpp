// Output for other programs: a line for each game, for each line of its tree, or for each ply.
#pragma once

#include "formats/writer.hpp"

namespace xiangqi {

void write_moves(const Game& game, const WriterSettings& options, Output& out);
void write_uci(const Game& game, const WriterSettings& options, Output& out);
void write_fen(const Game& game, const WriterSettings& options, Output& out);
void write_positions(const Game& game, const WriterSettings& options, Output& out);
}  // namespace xiangqi
