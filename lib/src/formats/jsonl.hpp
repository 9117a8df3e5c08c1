// Our own format: one whole record a line. docs/formats.md specifies it.
#pragma once

#include <string_view>

#include "formats/text_splitter.hpp"
#include "formats/writing.hpp"

namespace xiangqi::jsonl {

inline constexpr int kVersion = 1;

extern const CutFinder kCutFinder;

[[nodiscard]] bool recognises(std::string_view head);
void read(const Chunk& chunk, RecordSink& sink);
void write(const Game& game, const WriteOptions& options, Output& out);

}  // namespace xiangqi::jsonl
