// Packing a written game, and where it came from, so that it can be sent to the output later.
#pragma once

#include <string>

#include "cli/writing_command.hpp"
#include "collection/bytes.hpp"

namespace xiangqi::cli {

/// Only what writing needs: its names, and what tells it from other files.
void pack_source(std::string& bytes, const SourceFile& file);
void unpack_source(PackedValues& values, SourceFile& file);

/// Its text and whether it was cut. What it lost is not packed: give that to `count_losses` first.
void pack_written(std::string& bytes, ConvertedGame& game);
void unpack_written(PackedValues& values, ConvertedGame& game);

}  // namespace xiangqi::cli
