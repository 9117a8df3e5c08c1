// CCBridge's files: CBR (one game), CBL (a library) and CBF (one game as XML).
// All count rows from Black's side.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/format.hpp"
#include "formats/mixed_text/text_scan.hpp"

namespace xiangqi::ccbridge {

[[nodiscard]] bool is_cbr(std::string_view head);
[[nodiscard]] std::optional<std::size_t> measure_cbr(std::string_view bytes);
void read_cbr(const Chunk& chunk, RecordSink& sink);
void write_cbr(const Game& game, const WriterSettings& options, Output& out);

/// UTF-16 up to its first zero unit.
[[nodiscard]] std::string wide_text(std::string_view field);
inline constexpr std::size_t kGuidAt = 20;
inline constexpr std::size_t kGuidSize = 16;
inline constexpr std::size_t kCbrTitleAt = 180;
inline constexpr std::size_t kCbrTitleSize = 128;
/// A GUID that depends only on the content and the seed, so that output is reproducible.
[[nodiscard]] std::string guid_for(std::string_view content, std::uint64_t seed);

/// Version 3, or the older and unrelated version 2.1.
[[nodiscard]] bool is_library(std::string_view head);
[[nodiscard]] std::unique_ptr<Splitter> library_splitter(std::optional<Encoding> forced);
void read_library_game(const Chunk& chunk, RecordSink& sink);
/// Makes a version 3 library of CBR records.
[[nodiscard]] std::unique_ptr<IndexWriter> library_index_writer();

using xiangqi::kMostLibraryBytes;
/// Makes the chunk stand for a library that is larger than the limit.
void refuse_large_library(Chunk& chunk);

[[nodiscard]] bool is_old_library(std::string_view head);
[[nodiscard]] std::unique_ptr<Splitter> old_library_splitter(std::optional<Encoding> forced);
void read_old_library_game(const Chunk& chunk, RecordSink& sink);

[[nodiscard]] bool cbf_begins(std::string_view text, std::size_t offset);
Stretch read_cbf(TextScan& scan, Record& record);
void write_cbf(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::ccbridge
