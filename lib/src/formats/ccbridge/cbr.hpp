// This folder holds the three formats of CCBridge (象棋桥): CBR here, CBF (the same game as XML) in
// cbf.hpp, and CBL (a library of games) in cbl.hpp. All three count rows from Black's side.
//
// A CBR file is one game: fixed fields of UTF-16 text, a board of 90 bytes, and then the move tree.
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
/// The size of the record that the bytes begin with; nothing if it is incomplete or damaged.
[[nodiscard]] std::optional<std::size_t> measure_cbr(std::string_view bytes);
void read_cbr(const Chunk& chunk, RecordSink& sink);
void write_cbr(const Game& game, const WriterSettings& options, Output& out);

// The offsets and sizes of the record's fields that a library's directory repeats.
inline constexpr std::size_t kGuidAt = 20;
inline constexpr std::size_t kGuidSize = 16;
inline constexpr std::size_t kCbrTitleAt = 180;
inline constexpr std::size_t kCbrTitleSize = 128;
/// A GUID that depends only on the content and the seed, so that output is reproducible.
[[nodiscard]] std::string guid_for(std::string_view content, std::uint64_t seed);
/// Decodes a fixed field of UTF-16 text, which ends at its first zero unit.
[[nodiscard]] std::string utf16_field_text(std::string_view field);

}  // namespace xiangqi::ccbridge
