// The kind of file that a command writes, and the check that the file's name promises no other.
#pragma once

#include <string>
#include <string_view>

namespace xiangqi::cli {

/// What kind of file a command writes.
struct OutputFormat {
  std::string_view name;  ///< The format's name; empty for plain text.
  std::string_view extension = ".txt";
  bool is_text = true;
  bool is_games = false;  ///< True for a format of game records, such as PGN.
};
inline constexpr OutputFormat kJsonLines{"JSON", ".jsonl"};

/// Throws a `UsageError` if the extension of `path` stands for another kind of file than `written`.
/// The error names the command that makes that kind, or the nearest thing to it.
void refuse_misleading_name(const std::string& path, const OutputFormat& written);

}  // namespace xiangqi::cli
