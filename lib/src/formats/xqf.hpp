// XQStudio's files: a header of 1024 bytes, then a tree of moves, scrambled from version 11 on.
#pragma once

#include <string_view>

#include "formats/reading.hpp"
#include "formats/writing.hpp"

namespace xiangqi::xqf {

[[nodiscard]] bool recognises(std::string_view head);
void read(const Chunk& chunk, RecordSink& sink);
/// Version 10, which every reader knows.
void write(const Game& game, const WriteOptions& options, Output& out);

}  // namespace xiangqi::xqf
