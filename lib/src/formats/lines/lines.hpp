// Output that is only lines of moves: one for each game, each line of its tree, each move or each
// ply.
#pragma once

#include "formats/writer.hpp"

namespace xiangqi {

/// Writes the moves on one line, such as "h2e2 h9g7". A set-up start position comes first as a FEN,
/// unless `start_is_known`.
void write_moves(const Game& game, const WriterSettings& options, Output& out);
/// Writes the game as an engine's command, such as "position startpos moves h2e2 h9g7".
void write_uci(const Game& game, const WriterSettings& options, Output& out);
/// Writes the FEN of the final position and, with `variations`, of the end of each variation.
void write_fen(const Game& game, const WriterSettings& options, Output& out);
/// Writes a tab-separated row for each move: the FEN before it, the move, the result, the game's
/// number and the ply.
void write_positions(const Game& game, const WriterSettings& options, Output& out);

/// Writes text for people to read: lines such as "红方: 胡荣华", and then the main line with one
/// numbered move on each line.
void write_numbered_text(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi
