// The rule for replacing a file: without --force, no game may be lost with it.
#pragma once

#include <optional>
#include <string>

#include "xiangqi/files.hpp"

namespace xiangqi::cli {

/// Before the work, for an output whose games, if it has any, are shorter than `plies`. Throws
/// `UsageError` if the file at the path has a game that such an output cannot hold.
void refuse_to_replace_games(const std::string& path, int plies = 0);

/// Which old file an output may replace.
enum class MayReplace : std::uint8_t { kNothing, kIfNoGameIsLost, kAnything };

struct Commit {
  MayReplace may_replace = MayReplace::kNothing;
  std::string_view format{};     ///< The name of the output's format, if it holds games.
  bool is_worth_keeping = true;  ///< If it is refused.
  int threads = 1;
};

/// Puts a finished output in its place. If it may not or cannot replace what is there, this keeps
/// it beside that file, and returns an error that says so.
[[nodiscard]] std::optional<std::string> commit_or_keep_beside(OutputFile& output,
                                                               const Commit& how);

}  // namespace xiangqi::cli
