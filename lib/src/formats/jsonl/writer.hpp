// Writing our own format, which loses nothing.
#pragma once

#include "formats/writer.hpp"

namespace xiangqi::jsonl {

/// The one that is written, and the only one that is read.
inline constexpr int kVersion = 1;

void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::jsonl
