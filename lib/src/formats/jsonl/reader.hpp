// Our own format: one whole record a line. docs/formats.md specifies it.
#pragma once

#include <string_view>

#include "formats/mixed_text/text_scan.hpp"
#include "formats/writer.hpp"

namespace xiangqi::jsonl {

inline constexpr int kVersion = 1;

// Records are also read when indented, run together, or in an array, as jq leaves them.

/// Whether a record, or an array of them, begins here.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// Whether an object, or an array of objects, arrays or strings, begins here.
[[nodiscard]] bool any_json_begins(std::string_view text, std::size_t offset);
/// Where the value that begins here ends. A broken one ends with the last line that could be its.
[[nodiscard]] std::size_t end_of_value(std::string_view text, std::size_t offset);
/// After a record: whether the scan stands at a line that is no record, nor a game of another kind.
[[nodiscard]] bool is_bad_line(TextScan& scan);

Stretch read(TextScan& scan, Record& record);
void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::jsonl
