// A version 2.1 library: a short header, then a body of counted GBK strings, usually compressed.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "formats/reader.hpp"

namespace xiangqi::ccbridge {

[[nodiscard]] bool is_old_library(std::string_view head);
[[nodiscard]] std::unique_ptr<Splitter> old_library_splitter(std::optional<Encoding> forced);
void read_old_library_game(const Chunk& chunk, RecordSink& sink);

}  // namespace xiangqi::ccbridge
