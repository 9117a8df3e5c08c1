// CCBridge's library. Version 3 is a header, a directory, then CBR records in blocks of 4096 bytes.
// These functions pass the older and unrelated version 2.1 on to old_cbl.hpp.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "formats/format.hpp"

namespace xiangqi::ccbridge {

[[nodiscard]] bool is_library(std::string_view head);
[[nodiscard]] std::unique_ptr<Splitter> library_splitter(const Format& format,
                                                         std::optional<Encoding> forced);
void read_library_game(const Chunk& chunk, RecordSink& sink);
/// Makes a version 3 library of CBR records.
[[nodiscard]] std::unique_ptr<IndexWriter> library_index_writer();

}  // namespace xiangqi::ccbridge
