// CBL, CCBridge's library of many games. Version 3 is a header, a directory, and then CBR records
// in blocks of 4096 bytes. The older version 2.1 is unrelated: a short header, then a body of
// length-prefixed GBK strings, usually compressed. Both versions are read, and version 3 is
// written.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "formats/format.hpp"

namespace xiangqi::ccbridge {

/// Whether the bytes begin a library of either version.
[[nodiscard]] bool is_library(std::string_view head);
[[nodiscard]] std::unique_ptr<Splitter> library_splitter(const Format& format,
                                                         std::optional<Encoding> forced);
void read_library_game(const Chunk& chunk, RecordSink& sink);
/// Makes the writer of the header and directory that turn CBR records into a version 3 library.
[[nodiscard]] std::unique_ptr<IndexWriter> library_index_writer();

}  // namespace xiangqi::ccbridge
