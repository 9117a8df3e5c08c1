// Output that is only lines of moves: one for each game, each line of its tree, each move or each
// ply.
#pragma once

#include "formats/writer.hpp"

namespace xiangqi {

void write_moves(const Game& game, const WriterSettings& options, Output& out);
void write_uci(const Game& game, const WriterSettings& options, Output& out);
void write_fen(const Game& game, const WriterSettings& options, Output& out);
void write_positions(const Game& game, const WriterSettings& options, Output& out);

/// Writes text for people to read: lines such as "红方: 胡荣华", and then the main line with one
/// numbered move on each line.
void write_numbered_text(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi
