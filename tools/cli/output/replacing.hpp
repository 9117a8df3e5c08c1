// The rule for replacing a file: without --force, every game in the old file must be in the new
// one.
#pragma once

#include <optional>
#include <string>

#include "xiangqi/files.hpp"

namespace xiangqi::cli {

/// Throws `UsageError` if the file at `path` has a game that the output cannot hold, so that the
/// run is refused before the work begins. The output holds only games of fewer than `plies` plies,
/// so the default of 0 means an output without games.
void refuse_to_replace_games(const std::string& path, int plies = 0);

/// Which old file an output may replace.
enum class MayReplace : std::uint8_t { kNothing, kIfNoGameIsLost, kAnything };

struct CommitOptions {
  MayReplace may_replace = MayReplace::kNothing;
  std::string_view format{};  ///< The name of the output's format, if it holds games.
  /// Whether to keep the output under another name if it is refused.
  bool is_worth_keeping = true;
  int threads = 1;
};

/// Moves a finished output to its final path. If it may not or cannot replace the file there, this
/// returns an error message, and keeps the output beside that file if `how.is_worth_keeping`.
[[nodiscard]] std::optional<std::string> commit_or_keep_beside(OutputFile& output,
                                                               const CommitOptions& how);

}  // namespace xiangqi::cli
