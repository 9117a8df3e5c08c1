// MXQ, the files of the Movesky server. A file is a series of strings, each a length byte and GBK
// text. Eleven strings are header fields, and then come "Moves", a string for each move, "Ends" and
// "CommentsEnd".
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/reader.hpp"

namespace xiangqi::mxq {

/// Whether the bytes begin an MXQ file. There is no signature, and other programs use the
/// extension, so the test is that the twelfth string is "Moves".
[[nodiscard]] bool recognises(std::string_view head);
/// Returns the size in bytes of the MXQ game at the start of `bytes`, or nothing if that game is
/// incomplete.
[[nodiscard]] std::optional<std::size_t> measure(std::string_view bytes);
void read(const Chunk& chunk, RecordSink& sink);

}  // namespace xiangqi::mxq
