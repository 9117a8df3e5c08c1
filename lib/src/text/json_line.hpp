// Writing a report as one line of JSON with nlohmann's library. The lines that are written for
// every game or move (`validate --json`, `replay --json`, JSON Lines, pages) are appended by hand
// with `append_json`, because building an object for each takes longer than checking the game.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "xiangqi/text.hpp"

namespace xiangqi {

/// The JSON value in which reports are built. An object keeps its members in the order in which
/// they were added.
using ReportJson = nlohmann::ordered_json;

/// Formats the value as one line with its line feed. As in all of this library's JSON, a space
/// follows each comma and colon.
[[nodiscard]] inline std::string json_line(const ReportJson& value) {
  // Only nlohmann's indented form has those spaces, so use that form and remove its line breaks.
  // That is safe, because a JSON string never holds a raw line feed.
  const std::string indented = value.dump(0, ' ', false, ReportJson::error_handler_t::replace);
  return replaced(replaced(indented, ",\n", ", "), "\n", "") + '\n';
}

/// The text as a JSON string, or null if the text is empty.
[[nodiscard]] inline ReportJson or_null(std::string_view text) {
  return text.empty() ? ReportJson() : ReportJson(text);
}
/// The number as JSON, or null if it is 0. This is for numbers that count from 1, such as a line's.
[[nodiscard]] inline ReportJson or_null(std::uint64_t number) {
  return number == 0 ? ReportJson() : ReportJson(number);
}

}  // namespace xiangqi
