// CCBridge's file of one game: fixed fields of UTF-16 text, a board of 90 bytes, then the tree.
// Like all of CCBridge's files, it counts rows from Black's side.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace xiangqi::ccbridge {

[[nodiscard]] bool is_cbr(std::string_view head);
[[nodiscard]] std::optional<std::size_t> measure_cbr(std::string_view bytes);
void read_cbr(const Chunk& chunk, RecordSink& sink);
void write_cbr(const Game& game, const WriterSettings& options, Output& out);

// What a library repeats of its games.
inline constexpr std::size_t kGuidAt = 20;
inline constexpr std::size_t kGuidSize = 16;
inline constexpr std::size_t kCbrTitleAt = 180;
inline constexpr std::size_t kCbrTitleSize = 128;
/// A GUID that depends only on the content and the seed, so that output is reproducible.
[[nodiscard]] std::string guid_for(std::string_view content, std::uint64_t seed);
/// UTF-16 up to its first zero unit.
[[nodiscard]] std::string wide_text(std::string_view field);

}  // namespace xiangqi::ccbridge
