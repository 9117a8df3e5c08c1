// XQStudio's files: a header of 1024 bytes, then a tree of moves, scrambled from version 11 on.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace xiangqi::xqf {

[[nodiscard]] bool recognises(std::string_view head);
/// A stricter test, for bytes in the middle of another file.
[[nodiscard]] bool is_signature(std::string_view head);
[[nodiscard]] std::optional<std::size_t> measure(std::string_view bytes);
void read(const Chunk& chunk, RecordSink& sink);
/// Version 10, which every reader knows.
void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::xqf
