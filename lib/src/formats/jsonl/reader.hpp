// Our own format: one whole record a line. docs/formats.md specifies it.
// Records are also read when indented, run together, or in an array, as jq leaves them.
#pragma once

#include "formats/jsonl/bounds.hpp"
#include "formats/text_scan.hpp"

namespace xiangqi::jsonl {

/// After a record: whether the scan stands at a line that is no record, nor a game of another kind.
[[nodiscard]] bool is_bad_line(TextScan& scan);

TextPart read(TextScan& scan, Record& record);
inline constexpr TextSyntax kSyntax{.name = "jsonl",
                                    .begins_anywhere = true,
                                    .begins = begins,
                                    .read = read,
                                    .goes_on = is_bad_line,
                                    .has_footer = false};

}  // namespace xiangqi::jsonl
