// Where JSON values begin and end in text that may be broken, before any of them is parsed.
#pragma once

#include <cstddef>
#include <string_view>

namespace xiangqi::jsonl {

/// Whether a record, or an array of them, begins here.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// Whether an object, or an array of objects, arrays or strings, begins here.
[[nodiscard]] bool any_json_begins(std::string_view text, std::size_t offset);
/// Where the value that begins here ends. A broken one ends with the last line that could be its.
[[nodiscard]] std::size_t end_of_value(std::string_view text, std::size_t offset);

}  // namespace xiangqi::jsonl
