// Turning the text of a record into the events of a `RecordBuilder`.
#pragma once

#include "formats/jsonl/record_builder.hpp"

namespace xiangqi::jsonl {

/// With simdjson, which is many times as fast, but cannot say where JSON goes wrong or how a number
/// was spelled. False, with the record as it was, if the text needs either of those, or is not
/// exactly one value, or the library was built without simdjson.
[[nodiscard]] bool parse_quickly(Record& record, Span value);
/// With nlohmann's parser, which takes anything, in little memory, and reports what is wrong.
void parse_or_explain(Record& record, Span value);

}  // namespace xiangqi::jsonl
