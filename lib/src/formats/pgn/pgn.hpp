// PGN, and all loose text: move lists, files of FENs, engine lines and WXF files.
#pragma once

#include <string>
#include <string_view>

#include "formats/text_splitter.hpp"
#include "formats/writing.hpp"

namespace xiangqi::pgn {

extern const CutFinder kCutFinder;

void read(const Chunk& chunk, RecordSink& sink);
/// Reads one game from a position and moves that were given apart; see `join_given`.
void read_given(const Chunk& chunk, RecordSink& sink);
/// The bytes of a chunk for `read_given`.
[[nodiscard]] std::string join_given(const std::optional<std::string>& fen, std::string_view moves);

void write(const Game& game, const WriteOptions& options, Output& out);

}  // namespace xiangqi::pgn
