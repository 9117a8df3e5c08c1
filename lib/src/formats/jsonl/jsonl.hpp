// Where JSON values begin and end in text that may be broken, before any of them is parsed.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text_scan.hpp"
#include "formats/writer.hpp"

namespace xiangqi::jsonl {

/// Whether a record, or an array of them, begins here.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// Whether an object, or an array of objects, arrays or strings, begins here.
[[nodiscard]] bool any_json_begins(std::string_view text, std::size_t offset);
/// Where the value that begins here ends. A broken one ends with the last line that could be its.
[[nodiscard]] std::size_t end_of_value(std::string_view text, std::size_t offset);

/// After a record: whether the scan stands at a line that is no record, nor a game of another kind.
[[nodiscard]] bool is_bad_line(TextScan& scan);

TextPart read(TextScan& scan, Record& record);
inline constexpr TextSyntax kSyntax{.name = "jsonl",
                                    .begins_anywhere = true,
                                    .begins = begins,
                                    .read = read,
                                    .goes_on = is_bad_line,
                                    .has_footer = false};

/// The one that is written, and the only one that is read.
inline constexpr int kVersion = 1;

void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::jsonl
