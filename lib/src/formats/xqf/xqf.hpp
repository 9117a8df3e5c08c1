// XQF, the files of XQStudio: a header of 1024 bytes, then a tree of moves. From version 11 on, the
// pieces and the tree are scrambled.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace xiangqi::xqf {

/// Whether a file that begins with these bytes is XQF, even if it is damaged.
[[nodiscard]] bool recognises(std::string_view head);
/// A stricter test than `recognises`, for finding an XQF file in the middle of another file.
[[nodiscard]] bool is_signature(std::string_view head);
/// Returns the size in bytes of the XQF game at the start of `bytes`, or nothing if that game is
/// incomplete or damaged.
[[nodiscard]] std::optional<std::size_t> measure(std::string_view bytes);
void read(const Chunk& chunk, RecordSink& sink);
/// Writes version 10, which is not scrambled and which every program reads.
void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::xqf
