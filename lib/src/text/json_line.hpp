// Writing a report as one line of JSON with nlohmann's library. The lines that are written for
// every game or move (`validate --json`, `replay --json`, JSON Lines, pages) are appended by hand
// with `append_json`, because building an object for each takes longer than checking the game.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "xiangqi/text.hpp"

namespace xiangqi {

/// An object keeps its members in the order in which they were added.
using ReportJson = nlohmann::ordered_json;

/// Formats the value as one line with its line feed. As in all of this library's JSON, a space
/// follows each comma and colon.
[[nodiscard]] inline std::string json_line(const ReportJson& value) {
  // Only nlohmann's indented form has those spaces, so use that form and remove its line breaks.
  // That is safe, because a JSON string never holds a raw line feed.
  const std::string indented = value.dump(0, ' ', false, ReportJson::error_handler_t::replace);
  return replaced(replaced(indented, ",\n", ", "), "\n", "") + '\n';
}

/// Reports have null in place of an empty text, and in place of 0 for a number that counts from 1.
[[nodiscard]] inline ReportJson or_null(std::string_view text) {
  return text.empty() ? ReportJson() : ReportJson(text);
}
[[nodiscard]] inline ReportJson or_null(std::uint64_t number) {
  return number == 0 ? ReportJson() : ReportJson(number);
}

}  // namespace xiangqi
