// JSON Lines, our own format, which has one whole game on each line and loses nothing.
// docs/formats.md specifies it. Records are also read when they are indented, run together or put
// in an array, as jq leaves them.
//
// To read a record, bounds.cpp finds where its JSON value ends, even in broken text. One of the two
// parsers of parsers.hpp then parses the value, and a `RecordBuilder` turns the parser's events
// into the game. reader.cpp drives those steps, and writer.cpp writes the format.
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
/// The offset at which the JSON value that begins at `offset` ends. A broken value ends with the
/// last line that could belong to it.
[[nodiscard]] std::size_t end_of_value(std::string_view text, std::size_t offset);

/// Whether the line after a record should be read as a broken record, because it does not begin a
/// game in any other format.
[[nodiscard]] bool is_bad_line(TextScan& scan);

/// Reads one record. See `TextSyntax::read`.
TextPart read(TextScan& scan, Record& record);
inline constexpr TextSyntax kSyntax{.name = "jsonl",
                                    .begins_anywhere = true,
                                    .begins = begins,
                                    .read = read,
                                    .continues_syntax = is_bad_line,
                                    .has_footer = false};

/// The version of the format that we write. No other version is read.
inline constexpr int kVersion = 1;

void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::jsonl
