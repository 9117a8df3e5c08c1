// The two JSON parsers. Each parses the span `value` of the record's text, and fills in the record
// through a `RecordBuilder`.
#pragma once

#include "formats/jsonl/record_builder.hpp"

namespace xiangqi::jsonl {

/// Parses with simdjson, which is many times as fast as `parse_or_explain`, but cannot say where
/// JSON is wrong or how a number was spelled. Returns false, and leaves the record as it was, if
/// either of those facts is needed, if the text is not exactly one value or is too large, or if the
/// library was built without simdjson.
[[nodiscard]] bool parse_quickly(Record& record, Span value);
/// Parses with nlohmann's parser, which accepts any size of input in little memory, and adds any
/// syntax error to the record's findings.
void parse_or_explain(Record& record, Span value);

}  // namespace xiangqi::jsonl
