// The files of the Movesky server: strings of one length byte and GBK text. Eleven are fields, and
// then come "Moves", a string for each move, "Ends" and "CommentsEnd".
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/reader.hpp"

namespace xiangqi::mxq {

/// There is no signature, and other programs use the extension, so the twelfth string decides.
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] std::optional<std::size_t> measure(std::string_view bytes);
void read(const Chunk& chunk, RecordSink& sink);

}  // namespace xiangqi::mxq
